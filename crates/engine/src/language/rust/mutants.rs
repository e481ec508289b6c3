//! Small changes to Rust source: one operator, bound or constant each.

use super::items::{self, flattened, word};
use crate::language::Mutant;

/// An operator counts only between spaces, which tells `a < b` from `Vec<T>` and `a - b` from `-1`.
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

const WORDS: [(&str, &str); 7] = [
    ("true", "false"),
    ("false", "true"),
    ("min", "max"),
    ("max", "min"),
    ("MAX", "MIN"),
    ("MIN", "MAX"),
    ("break", "continue"),
];

pub fn mutants(text: &str) -> Vec<Mutant> {
    let items = items::read(text).unwrap_or_default();
    let tokens =
        items.iter().filter(|item| !item.only_for_tests() && !item.is("use")).flat_map(|item| flattened(&item.tokens));
    let mut mutants = Vec::new();
    for token in tokens {
        let (start, spelt) = (token.span().byte_range().start, word(&token));
        let Some((before, rest)) = text.split_at_checked(start).filter(|(_, rest)| rest.starts_with(&spelt)) else {
            continue;
        };
        let spaced = |operator: &str| {
            before.ends_with(' ') && rest.strip_prefix(operator).is_some_and(|after| after.starts_with([' ', '\n']))
        };
        let (old, new): (&str, Vec<String>) =
            match (OPERATORS.iter().find(|(operator, _)| spaced(operator)), spelt.parse::<u64>()) {
                (Some((operator, others)), _) => (operator, others.iter().map(|&other| other.into()).collect()),
                // Not the `.0` of a tuple.
                (_, Ok(number)) if !before.ends_with('.') || before.ends_with("..") => (
                    &spelt,
                    [number.checked_add(1), number.checked_sub(1)].iter().flatten().map(u64::to_string).collect(),
                ),
                _ if rest.starts_with("..=") => ("..=", vec!["..".into()]),
                _ if rest.starts_with("..") && rest[2..].starts_with(|next: char| next.is_alphanumeric()) => {
                    ("..", vec!["..=".into()])
                }
                _ => (&spelt, WORDS.iter().filter(|(old, _)| *old == spelt).map(|(_, new)| (*new).into()).collect()),
            };
        let line = before.matches('\n').count() + 1;
        let mutant = |new: String| Mutant {
            text: format!("{before}{new}{}", &rest[old.len()..]),
            line,
            change: format!("`{old}` to `{new}`"),
        };
        mutants.extend(new.into_iter().map(mutant));
    }
    mutants
}
