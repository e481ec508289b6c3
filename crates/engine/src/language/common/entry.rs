//! Finds how a file spells the names that a problem calls.

use super::is_word;
use crate::language::CompileError;
use judge_model::problem::{Signature, Source, name_key};

/// A language's reserved words, with a space between each two.
pub struct Dialect(pub &'static str);

impl Dialect {
    /// A problem's name for something, as the language can write it.
    pub fn identifier(&self, name: &str) -> String {
        if self.0.split_whitespace().any(|reserved| reserved == name) { format!("{name}_") } else { name.into() }
    }
}

/// What `Language::definitions` gives for a file's functions and classes.
pub fn name_keys(defined: &[&str]) -> Vec<String> {
    let mut names = Vec::from_iter(defined.iter().map(|name| name_key(name)));
    // These pairs are known by LeetCode's class, which its JavaScript lacks and other sites call `Solution`.
    let has = |pair: [&str; 2]| pair.iter().all(|name| names.iter().any(|defined| defined == name));
    if has(["serialize", "deserialize"]) || has(["encode", "decode"]) {
        names.push("codec".into());
    }
    names
}

pub struct Spelling<'a> {
    pub dialect: &'a Dialect,
    /// The file's functions and classes.
    pub defined: Vec<&'a str>,
}

impl Spelling<'_> {
    /// The problem's own spelling, or failing that the file's, as `two_sum` for `twoSum`.
    pub fn of(&self, name: &str) -> String {
        let (usual, key) = (self.dialect.identifier(name), name_key(name));
        // `lRUCache` is likelier to be a variable than the class, and `Solve` a class than the function.
        let same_kind = |other: &str| other.starts_with(char::is_uppercase) == name.starts_with(char::is_uppercase);
        let other = self.defined.iter().find(|other| same_kind(other) && name_key(other) == key);
        match other {
            Some(other) if !self.defined.contains(&usual.as_str()) => (*other).into(),
            _ => usual,
        }
    }

    /// The class that holds the entry. None where there are only free functions.
    pub fn owner(&self, signature: &Signature) -> Option<String> {
        let defined = |name: String| self.defined.contains(&name.as_str()).then_some(name);
        match signature {
            Signature::Function(_) => defined("Solution".into()),
            // LeetCode's JavaScript has no `Codec`, and other sites call it `Solution`.
            Signature::Class(class) if class.round_trip.is_some() => {
                defined(self.of(&class.name)).or_else(|| defined("Solution".into()))
            }
            Signature::Class(class) => Some(self.of(&class.name)),
        }
    }

    /// An error if the entry's name is nowhere in the file. There are too many ways to define one to ask for more.
    pub fn require_entry(&self, signature: &Signature, source: &Source, starter: &str) -> Result<(), CompileError> {
        let name = self.of(signature.round_trip().map_or(signature.entry(), |(there, _)| &there.name));
        let stands_alone =
            |(at, _)| !is_word(&source.text[at + name.len()..]) && !source.text[..at].ends_with(char::is_alphanumeric);
        if source.text.match_indices(&name).any(stands_alone) {
            return Ok(());
        }
        let message = format!("error: {} does not define `{name}`\nexpected:\n{}", source.path, starter.trim_end());
        Err(CompileError { message, line: None })
    }
}
