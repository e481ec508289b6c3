//! Finds the files of a solution's folder that it needs. Go has no import for them: a package is its whole folder.
//!
//! A folder of solutions seldom compiles as a whole, since several define the same function. So each name that a file
//! lacks is looked for by itself, and `selection.rs` takes from a neighbour only what is needed.

use super::source::{GoFile, Kind, field_names, free_names};
use crate::language::Folder;
use judge_model::problem::{Neighbour, Source};
use judge_model::support::files;
use std::collections::BTreeSet;

/// Many solutions have their own `min`, so these are looked for only in a file of helpers.
const PREDECLARED: &str = "any append bool byte cap clear close comparable copy delete error false float32 float64 \
    int int16 int32 int64 int8 iota len make max min new nil panic print println recover rune string true \
    uint uint16 uint32 uint64 uint8";
const HELPERS_NAMES: [&str; 4] = ["util", "helper", "common", "math"];

/// The judge supplies these, so a file that declares one is needed only for a field or a method that it adds.
const NODE_TYPES: [&str; 2] = ["ListNode", "TreeNode"];
const NODE_FIELDS: [&str; 4] = ["Val", "Next", "Left", "Right"];
/// `sort` and `container/heap` call these, so they are needed although nothing mentions them.
pub const HEAP_METHODS: [&str; 5] = ["Len", "Less", "Swap", "Push", "Pop"];

/// The names that a file declares, and what it adds to types that others may use without it: `.size` for a field or a
/// method, `Queue.` for any of `HEAP_METHODS`, and `table=` for another file's variable that its `init` may fill.
fn declared_words(text: &str) -> Vec<String> {
    let file = GoFile::read(text);
    let mut words = Vec::new();
    for declaration in &file.declarations {
        let name = declaration.name();
        match declaration.kind {
            Kind::Method(receiver) if file.declares(receiver) && !NODE_TYPES.contains(&receiver) => {}
            Kind::Method(receiver) if HEAP_METHODS.contains(&name) && !NODE_TYPES.contains(&receiver) => {
                words.push(format!("{receiver}."));
            }
            Kind::Method(_) => words.push(format!(".{name}")),
            Kind::Type if NODE_TYPES.contains(&name) => {
                let fields = field_names(&file.tokens, declaration).into_iter().map(|index| file.tokens.at(index));
                words.extend(fields.filter(|field| !NODE_FIELDS.contains(field)).map(|field| format!(".{field}")));
            }
            Kind::Function if name == "init" => {
                let others = free_names(&file.tokens, declaration).into_iter().filter(|used| !file.declares(used));
                words.extend(others.map(|variable| format!("{variable}=")));
            }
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

    let mut needed = Vec::new();
    for word in wanted_words(&file) {
        let found = declaring(&word);
        if word.ends_with(['.', '=']) {
            needed.extend(found);
            continue;
        }
        let is_predeclared = PREDECLARED.split_whitespace().any(|predeclared| predeclared == word);
        needed.extend(found.into_iter().next().filter(|first| !is_predeclared || holds_helpers(first)));
    }
    needed
}

/// What a file may take from its package, spelt as in `declared_words`.
fn wanted_words(file: &GoFile) -> BTreeSet<String> {
    let tokens = &file.tokens;
    let declarations = file.declarations.iter().filter(|declaration| !declaration.declares("main"));
    let (mut names, mut selected, mut own_members) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for declaration in declarations {
        names.extend(free_names(tokens, declaration));
        selected.extend(declaration.tokens.clone().filter(|&at| tokens.before(at) == ".").map(|at| tokens.at(at)));
        own_members.extend(field_names(tokens, declaration).into_iter().map(|index| tokens.at(index)));
        match declaration.kind {
            Kind::Method(_) => own_members.insert(declaration.name()),
            Kind::Type => names.insert(declaration.name()),
            Kind::Function | Kind::Value => continue,
        };
    }

    let mut words: BTreeSet<String> = names.iter().map(|name| format!("{name}.")).collect();
    words.extend(names.iter().filter(|name| **name != "_" && !file.declares(name)).map(|name| name.to_string()));
    for values in file.declarations.iter().filter(|declaration| declaration.kind == Kind::Value) {
        words.extend(values.names.iter().map(|variable| format!("{variable}=")));
    }
    words.extend(selected.difference(&own_members).map(|member| format!(".{member}")));
    words
}

/// Go's solutions have no class, and share their helpers freely. So a file is taken for one unless it is named as a
/// file of helpers, or has nothing but types with their methods and their `New` functions.
pub fn is_written_as_solution(source: &Source) -> bool {
    let file = GoFile::read(&source.text);
    let mut functions = file.declarations.iter().filter(|declaration| declaration.kind == Kind::Function);
    let is_preparation = |name: &str| name == "init" || name.to_lowercase().starts_with("new");
    let has_own_function = functions.any(|function| !is_preparation(function.name()));
    has_own_function && !holds_helpers(files::file_name(&source.path))
}

pub fn names_its_package(source: &Source) -> bool {
    GoFile::read(&source.text).package.is_some()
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
