//! Makes a user's file one of package `main`, in which every line and column is where it was.

use super::counting;
use super::imports::{Imported, Imports};
use super::runtime::COUNTING;
use super::selection::Selection;
use crate::language::Mode;
use crate::language::common::blanked;
use std::collections::HashSet;
use std::ops::Range;

/// What the compiler's messages call the lines before the user's text. Line n is the file's nth import.
pub const IMPORTS_SUFFIX: &str = ".imports";

/// Text that takes the place of some bytes of a file, or of none.
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
}

#[derive(Clone)]
pub struct Adapted {
    /// Its name in the folder of the build.
    pub file_name: String,
    /// What the compiler's and the worker's messages call it.
    alias: String,
    pub imports: Vec<Imported>,
    is_counted: bool,
    body: String,
}

impl Adapted {
    pub fn new(file_name: String, alias: String, selection: &Selection, imports: &Imports, mode: Mode) -> Self {
        let is_counted = mode == Mode::Counting;
        let mut edits = Vec::new();
        if is_counted {
            edits = counting::edits(selection, &imports.found);
        }
        let body = edited(&without_gaps(selection), edits);
        Self { file_name, alias, imports: imports.found.clone(), is_counted, body }
    }

    pub fn text(&self) -> String {
        let mut text = format!("package main\n//line {}{IMPORTS_SUFFIX}:1\n", self.file_name);
        for Imported { name, path, .. } in &self.imports {
            text += &format!("import {name} \"{path}\"\n");
        }
        if self.is_counted {
            text += &format!("import \"{0}\"\nvar _ = {0}.Step\n", COUNTING.name);
        }
        // A name cannot end the directive, or start one of its own.
        let alias = self.alias.replace(char::is_control, "?");
        text + &format!("//line {alias}:1:1\n{}", self.body)
    }
}

/// The file with spaces in place of its heading, and of all that is not kept.
///
/// The comments go too, and with them every directive: build tags, `go:embed`, `go:linkname` and `//line`.
fn without_gaps(selection: &Selection) -> String {
    let file = selection.file;
    let tokens = &file.tokens;
    let kept: HashSet<&Range<usize>> = selection.kept.iter().map(|declaration| &declaration.tokens).collect();
    let declarations = file.declarations.iter().map(|declaration| &declaration.tokens);

    let mut gaps = tokens.comments.clone();
    for range in declarations.filter(|range| !kept.contains(range)).chain(&file.heading) {
        let has_semicolon = tokens.at(range.end) == ";";
        gaps.push(tokens.bytes(range.start..range.end + usize::from(has_semicolon)));
    }
    gaps.extend(selection.foreign_qualifiers.iter().map(|&index| tokens.bytes(index..index + 2)));
    blanked(file.text, &gaps)
}

/// Edits at one place are made in the order that they are given.
fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.bytes.start, edit.bytes.end));
    let mut result = String::new();
    let mut copied = 0;
    for edit in edits {
        result += &text[copied..edit.bytes.start.max(copied)];
        result += &edit.text;
        copied = edit.bytes.end.max(copied);
    }
    result + &text[copied..]
}
