//! This crate's own text, from which the judge builds the library for solutions that are not registered.

macro_rules! with_texts {
    ($($path:literal),+ $(,)?) => { &[$(($path, include_str!($path))),+] };
}

/// The path and text of every file but this one and the tests.
pub const SOURCES: &[(&str, &str)] = with_texts!(
    "lib.rs",
    "box_table.rs",
    "call.rs",
    "decode.rs",
    "encode.rs",
    "helpers/boards.rs",
    "helpers/draws.rs",
    "helpers/fingerprints.rs",
    "helpers/graphs.rs",
    "helpers/linked_lists.rs",
    "helpers/mod.rs",
    "helpers/near_ties.rs",
    "helpers/sequences.rs",
    "helpers/trees.rs",
    "meter.rs",
    "nodes.rs",
    "question.rs",
    "random.rs",
    "serve.rs",
    "table.rs",
);
