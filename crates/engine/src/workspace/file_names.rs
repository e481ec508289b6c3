//! Takes apart the names that people give to solution files and their folders.

use heck::ToSnakeCase;
use std::path::Path;

/// Any solution might have one of these names, so they say nothing of its problem.
const GENERIC_NAMES: [&str; 6] = ["solution", "mod", "main", "lib", "index", "src"];
/// As in Single Number II.
const NUMERALS: [&str; 4] = ["ii", "iii", "iv", "v"];
/// The runs of words in a name grow with the square of their count.
const MOST_WORDS: usize = 40;

/// The file's name and its two nearest folders, nearest first.
pub fn names_along(path: &Path) -> Vec<String> {
    let path = std::path::absolute(path).unwrap_or_default();
    let folders = path.ancestors().skip(1).take(2).filter_map(Path::file_name);
    let names = path.file_stem().into_iter().chain(folders);
    names.map(|name| name.to_string_lossy().into_owned()).collect()
}

/// The name that says what a file is about: its own, unless that is one that any file might have.
pub fn title_of(path: &Path) -> String {
    let is_generic = |name: &str| GENERIC_NAMES.contains(&name.to_lowercase().as_str());
    names_along(path).into_iter().find(|name| !is_generic(name)).unwrap_or_default()
}

/// A name that starts with a number, after one letter at most, as `p0289_life` does.
pub struct NumberedName<'a> {
    pub number: u32,
    /// Up to the end of the number: `p0289`.
    pub head: &'a str,
    /// What follows it: `_life`.
    pub rest: &'a str,
}

impl<'a> NumberedName<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        let after_letter = name.strip_prefix(|first: char| first.is_ascii_alphabetic()).unwrap_or(name);
        let from_number = after_letter.trim_start_matches(['_', '-']);
        let rest = from_number.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = from_number.strip_suffix(rest)?;
        Some(Self { number: digits.parse().ok()?, head: name.strip_suffix(rest)?, rest })
    }
}

pub fn leading_number(name: &str) -> Option<u32> {
    NumberedName::parse(name).map(|name| name.number)
}

/// The first number anywhere in a name, if words follow it.
pub fn number_before_words(name: &str) -> Option<u32> {
    let from_number = name.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let NumberedName { number, rest, .. } = NumberedName::parse(from_number)?;
    rest.contains(char::is_alphabetic).then_some(number)
}

/// As `0081-search-in-rotated-array` is. Short numbers and dates name students and weeks too.
pub fn is_numbered_title(name: &str) -> bool {
    let Some(NumberedName { number, head, rest }) = NumberedName::parse(name) else { return false };
    let digits = head.chars().filter(char::is_ascii_digit).count();
    let words = rest.to_snake_case().split('_').filter(|word| word.starts_with(char::is_alphabetic)).count();
    let could_be_leetcodes = number < 5000 && digits >= 3;
    let is_padded = head.contains("00") || head.starts_with('0');
    could_be_leetcodes && (words >= 2 || is_padded)
}

/// Some neighbouring words of a name.
pub struct WordRun {
    /// The words as a `name_key`.
    pub key: String,
    pub numeral_follows: bool,
}

pub fn word_runs(name: &str) -> Vec<WordRun> {
    let snake_case = name.to_snake_case();
    let mut words: Vec<&str> = snake_case.split('_').take(MOST_WORDS).collect();
    // In `0289GameOfLife` and `p289game_of_life` the number is a word of its own.
    if let Some(NumberedName { head, rest, .. }) = NumberedName::parse(words[0])
        && !rest.is_empty()
    {
        words.splice(..1, [head, rest]);
    }
    let mut runs = Vec::new();
    for start in 0..words.len() {
        for end in start + 1..=words.len() {
            let numeral_follows = words.get(end).is_some_and(|next| NUMERALS.contains(next));
            runs.push(WordRun { key: words[start..end].concat(), numeral_follows });
        }
    }
    runs
}
