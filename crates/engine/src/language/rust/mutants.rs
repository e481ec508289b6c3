//! Small changes to Rust source: one operator, bound or constant each.

use super::items::{self, flattened, word};
use crate::language::Mutant;
use proc_macro2::TokenTree;

/// Each operator, and those that replace it.
const OPERATORS: [(&str, &[&str]); 17] = [
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">=", "<"]),
    (">=", &[">"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["*"]),
    ("%", &["/"]),
    ("+=", &["-="]),
    ("-=", &["+="]),
    ("&", &["|"]),
    ("^", &["|"]),
];

/// Each word, and the one that replaces it.
const WORDS: [(&str, &str); 7] = [
    ("true", "false"),
    ("false", "true"),
    ("min", "max"),
    ("max", "min"),
    ("MAX", "MIN"),
    ("MIN", "MAX"),
    ("break", "continue"),
];

/// A piece of source text, and each text that can take its place.
struct Change<'a> {
    old: &'a str,
    replacements: Vec<String>,
}

impl<'a> Change<'a> {
    fn new(old: &'a str, replacements: &[&str]) -> Self {
        Self { old, replacements: replacements.iter().map(|new| new.to_string()).collect() }
    }
}

pub fn mutants(text: &str) -> Vec<Mutant> {
    let mut mutants = Vec::new();
    for item in items::read(text).unwrap_or_default() {
        if item.only_for_tests() || item.is("use") {
            continue;
        }
        for token in flattened(&item.tokens) {
            mutants.extend(mutants_at(text, &token));
        }
    }
    mutants
}

fn mutants_at(text: &str, token: &TokenTree) -> Vec<Mutant> {
    let word = word(token);
    let Some((before, rest)) = text.split_at_checked(token.span().byte_range().start) else { return Vec::new() };
    // The tokens that stand for a doc comment are not in the text.
    if !rest.starts_with(&word) {
        return Vec::new();
    }
    let Some(Change { old, replacements }) = change_at(before, rest, &word) else { return Vec::new() };

    let after = &rest[old.len()..];
    let line = before.matches('\n').count() + 1;
    let mut mutants = Vec::new();
    for new in replacements {
        mutants.push(Mutant { text: format!("{before}{new}{after}"), line, change: format!("`{old}` to `{new}`") });
    }
    mutants
}

/// `rest` starts with the token `word`, which may be only the first mark of an operator.
fn change_at<'a>(before: &str, rest: &str, word: &'a str) -> Option<Change<'a>> {
    for (operator, others) in OPERATORS {
        let Some(after) = rest.strip_prefix(operator) else { continue };
        // The spaces tell `a < b` from `Vec<T>`, and `a - b` from `-1`.
        if before.ends_with(' ') && after.starts_with([' ', '\n']) {
            return Some(Change::new(operator, others));
        }
    }

    let is_tuple_field = before.ends_with('.') && !before.ends_with("..");
    if !is_tuple_field && let Ok(number) = word.parse::<u64>() {
        let neighbours = [number.checked_add(1), number.checked_sub(1)];
        return Some(Change { old: word, replacements: neighbours.iter().flatten().map(u64::to_string).collect() });
    }

    if rest.starts_with("..=") {
        return Some(Change::new("..=", &[".."]));
    }
    if let Some(bound) = rest.strip_prefix("..")
        && bound.starts_with(char::is_alphanumeric)
    {
        return Some(Change::new("..", &["..="]));
    }

    let (old, new) = WORDS.into_iter().find(|(old, _)| *old == word)?;
    Some(Change::new(old, &[new]))
}
