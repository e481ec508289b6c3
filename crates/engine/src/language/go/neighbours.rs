//! Finds the files of a solution's folder that it needs. Go has no import for them: a package is its whole folder.
//!
//! A folder of solutions seldom compiles as a whole, since several define the same function. So each name that a file
//! lacks is looked for by itself, and `selection.rs` takes from a neighbour only what is needed.

use super::source::{GoFile, Kind, free_names};
use crate::language::Folder;
use judge_model::problem::{Neighbour, Source};
use std::collections::BTreeSet;

/// Many solutions have their own `min`, so these are looked for only in a file of helpers.
const PREDECLARED: &str = "_ any append bool byte cap clear close comparable copy delete error false float32 float64 \
    init int int16 int32 int64 int8 iota len main make max min new nil panic print println recover rune string true \
    uint uint16 uint32 uint64 uint8";
const HELPERS_NAMES: [&str; 4] = ["util", "helper", "common", "math"];

/// The names that a file declares, and `Heap.` if it has methods of a `Heap` that is declared elsewhere.
fn declared_words(text: &str) -> Vec<String> {
    let file = GoFile::read(text);
    let mut words = Vec::new();
    for declaration in &file.declarations {
        match declaration.kind {
            Kind::Method(receiver) if file.declares(receiver) => {}
            Kind::Method(receiver) => words.push(format!("{receiver}.")),
            _ => words.extend(declaration.names.iter().map(|name| name.to_string())),
        }
    }
    // With the package in each word, no file is read again to learn its package.
    words.into_iter().map(|word| in_package(file.package, &word)).collect()
}

/// A file that is pasted from LeetCode names no package, and is in `main` there.
fn in_package(package: Option<&str>, word: &str) -> String {
    format!("{} {word}", package.unwrap_or("main"))
}

pub fn needed_by(name: &str, text: &str, folder: &Folder) -> Vec<String> {
    let file = GoFile::read(text);
    let declaring = |word: &str| {
        let mut names = folder.declaring("", &in_package(file.package, word), declared_words);
        names.retain(|found| found != name && !is_test(found));
        names.sort_by_key(|found| rank(found));
        names
    };

    let mut used = BTreeSet::new();
    for declaration in file.declarations.iter().filter(|declaration| !declaration.declares("main")) {
        used.extend(free_names(&file.tokens, declaration));
        used.extend(declaration.names.iter().filter(|_| declaration.kind == Kind::Type));
    }
    let mut needed = Vec::new();
    for word in used {
        needed.extend(declaring(&format!("{word}.")));
        let is_predeclared = PREDECLARED.split_whitespace().any(|predeclared| predeclared == word);
        if !file.declares(word) {
            let first = declaring(word).into_iter().next();
            needed.extend(first.filter(|found| !is_predeclared || (holds_helpers(found) && word != "init")));
        }
    }
    needed
}

/// A solution's neighbours, in the order in which their declarations win.
pub fn by_rank(source: &Source) -> Vec<(&Neighbour, GoFile<'_>)> {
    let mut neighbours = Vec::from_iter(&source.neighbours);
    neighbours.sort_by_key(|neighbour| rank(&neighbour.name));
    neighbours.into_iter().map(|neighbour| (neighbour, GoFile::read(&neighbour.text))).collect()
}

/// Of several files that declare a name, one of helpers is likelier to be meant than another solution.
fn rank(name: &str) -> (bool, String) {
    (!holds_helpers(name), name.into())
}

fn holds_helpers(name: &str) -> bool {
    HELPERS_NAMES.iter().any(|helpers| name.to_lowercase().starts_with(helpers))
}

fn is_test(name: &str) -> bool {
    name.ends_with("_test.go")
}
