//! A pasted starter, in any of the judge's languages, as a problem.
//!
//! A file for each family of syntax finds the `Header`s of the functions. `entry` tells the problem's own from the
//! helpers, `types` translates their types, and `signature` makes the draft.

mod c_family;
mod entry;
mod go;
mod header;
mod javascript;
mod nodes;
mod python;
mod rust;
mod signature;
#[cfg(test)]
mod tests;
mod tree;
mod types;

use super::Draft;
use crate::language::Syntax;
use anyhow::{Context, Result, bail, ensure};
use header::Header;
use tree::{Token, Tree};
use types::Spellings;

const LANGUAGES: &str = "Rust, Python, C++, Java, JavaScript, TypeScript or Go";

type Reader = fn(&[Token]) -> Vec<Header>;

/// The first to find a function tells the language. C++ and Java come last, because no keyword marks their functions.
const READERS: [(&Syntax, Reader, &Spellings); 4] = [
    (&python::SYNTAX, python::headers, &types::PYTHON),
    (&go::SYNTAX, go::headers, &types::GO),
    (&javascript::SYNTAX, javascript::headers, &types::JAVASCRIPT),
    (&c_family::SYNTAX, c_family::headers, &types::C_FAMILY),
];

pub fn from_signature(source: &str, id: &str) -> Result<Draft> {
    let mut draft = in_any_language(source, id)?;
    draft.note_what_no_statement_tells();
    Ok(draft)
}

fn in_any_language(source: &str, id: &str) -> Result<Draft> {
    let rust_tokens = rust::tokenise(source);
    if let Some(tokens) = &rust_tokens
        && let Some(entry) = rust::entry(tokens)?
    {
        return signature::draft(id, &entry, &types::RUST, source);
    }
    for (syntax, read, spellings) in READERS {
        let tree = Tree::of(source, syntax);
        let Some(entry) = entry::choose(read(&tree.tokens), source) else { continue };
        ensure!(tree.is_balanced, "its brackets do not match; paste it again, with empty bodies");
        return signature::draft(id, &entry, spellings, source).context(format!("read as {}", spellings.language));
    }
    ensure!(rust_tokens.is_some(), "it is not {LANGUAGES}, or its brackets do not match; paste it again");
    bail!("there is no function in {LANGUAGES}; paste a starter, or a header such as `int add(int a, int b)`")
}
