//! What the judge knows without running anything: values, problems, generated inputs and the text of drivers.
//! The engine, the build script and the fuzzer all use it.

pub mod assignment;
pub mod driver;
pub mod inputs;
pub mod problem;
pub mod support;
pub mod value;

#[cfg(test)]
mod schema_tests;
#[cfg(test)]
mod testing;

/// This crate's own text. What it computes is cached under a digest of this.
pub static SOURCES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src");
