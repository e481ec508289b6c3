//! Tells which problem a solution file is for, from its path and what it defines.

use super::{Entry, Workspace};
use heck::ToSnakeCase;
use judge_model::problem::name_key;
use std::path::{Path, PathBuf};

/// This many names that pair a problem with its number show that a folder is numbered throughout.
const NUMBERED_FILES: usize = 3;
/// Any folder may have a few files that bear a problem's id, so it takes more to show that all do.
const TITLED_FILES: usize = 10;

/// How the files of one folder are named.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Free,
    /// By LeetCode's numbers, so `44_wildcard_matching` is not problem 10, although both define `is_match`.
    Numbered,
    /// By LeetCode's titles, so `rotate_array` is not Rotate Image, although both define `rotate`.
    Titled,
}

/// The file's name and its two nearest folders, nearest first.
fn names(path: &Path) -> Vec<String> {
    let path = std::path::absolute(path).unwrap_or_default();
    let folders = path.ancestors().skip(1).take(2).filter_map(Path::file_name);
    path.file_stem().into_iter().chain(folders).map(|name| name.to_string_lossy().into_owned()).collect()
}

/// The name that says what a file is about: its own, unless that is one that any file might have.
fn title(path: &Path) -> String {
    let is_generic =
        |name: &String| ["solution", "mod", "main", "lib", "index", "src"].contains(&&*name.to_lowercase());
    names(path).into_iter().find(|name| !is_generic(name)).unwrap_or_default()
}

/// The first number in a name, if words follow it.
fn stated_number(name: &str) -> Option<u32> {
    let from_number = name.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let (number, end) = leading_number(from_number)?;
    from_number[end..].contains(char::is_alphabetic).then_some(number)
}

/// Each run of whole words in a name, as a `name_key`, and whether a numeral follows it.
fn word_runs(name: &str) -> Vec<(String, bool)> {
    let snake = name.to_snake_case();
    let mut words: Vec<&str> = snake.split('_').take(40).collect();
    // In `0289GameOfLife` and `p289game_of_life` the number is a word of its own.
    if let Some(end) = leading_number(words[0]).map(|(_, end)| end).filter(|&end| end < words[0].len()) {
        let (number, rest) = words[0].split_at(end);
        words.splice(..1, [number, rest]);
    }
    let words = &words;
    let run = move |start: usize, end: usize| {
        (words[start..end].concat(), words.get(end).is_some_and(|next| ["ii", "iii", "iv", "v"].contains(next)))
    };
    (0..words.len()).flat_map(|start| (start + 1..=words.len()).map(move |end| run(start, end))).collect()
}

/// The number at the start of a name, after one letter at most, and where it ends.
fn leading_number(name: &str) -> Option<(u32, usize)> {
    let after_letter = name.strip_prefix(|first: char| first.is_ascii_alphabetic()).unwrap_or(name);
    let digits = after_letter.trim_start_matches(['_', '-']);
    let length = digits.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(digits.len());
    Some((digits[..length].parse().ok()?, name.len() - digits.len() + length))
}

/// A problem's id, found in a name.
struct Mention<'a> {
    entry: &'a Entry,
    /// Nothing but a number stands beside it.
    is_all_of_name: bool,
    /// `0137-single-number-ii` and `0653-two-sum-bst` hold one of our ids, and are other problems.
    means_another: bool,
}

impl Workspace {
    fn mentions(&self, name: &str) -> Vec<Mention<'_>> {
        let (whole, number) = (name_key(name), leading_number(name).map(|(number, _)| number));
        let mention = |(key, numeral_follows): (String, bool)| {
            let entry = self.entries.get(&key)?;
            let before = whole.find(&key).map_or("", |at| &whole[..at]);
            let is_all_of_name = whole.ends_with(&key) && before.matches(char::is_alphabetic).count() <= 1;
            let numbered_otherwise = before.contains(char::is_numeric)
                && number.zip(entry.number).is_some_and(|(theirs, ours)| theirs != ours);
            Some(Mention {
                entry,
                is_all_of_name,
                means_another: numeral_follows || (numbered_otherwise && !is_all_of_name),
            })
        };
        word_runs(name).into_iter().filter_map(mention).collect()
    }

    pub fn naming_of(&self, paths: &[PathBuf]) -> Naming {
        let agrees = |title: String| {
            let number = stated_number(&title);
            number.is_some() && self.mentions(&title).iter().any(|mention| mention.entry.number == number)
        };
        let is_an_id = |title: String| self.entries.contains_key(&name_key(&title));
        let at_least = |count: usize, fits: &dyn Fn(String) -> bool| {
            paths.iter().filter(|path| fits(title(path))).nth(count - 1).is_some()
        };
        if at_least(NUMBERED_FILES, &agrees) {
            Naming::Numbered
        } else if at_least(TITLED_FILES, &is_an_id) {
            Naming::Titled
        } else {
            Naming::Free
        }
    }

    /// `defined` holds the `name_key` of each function and class in the file.
    pub fn entry_for(&self, path: &Path, defined: &[String], naming: Naming) -> Option<&Entry> {
        let names = names(path);
        let entry = self.likeliest(&names, defined)?;
        let is_named = |name: &String| {
            leading_number(name).is_some_and(|(number, _)| Some(number) == entry.number)
                || self.mentions(name).iter().any(|mention| mention.entry.id == entry.id && mention.is_all_of_name)
        };
        let is_another = match naming {
            Naming::Free => false,
            Naming::Numbered => stated_number(&title(path)).zip(entry.number).is_some_and(|(its, ours)| its != ours),
            Naming::Titled => is_another_title(&title(path), entry),
        };
        (!is_another || names.iter().any(is_named)).then_some(entry)
    }

    fn likeliest(&self, names: &[String], defined: &[String]) -> Option<&Entry> {
        let mentions: Vec<Mention> = names.iter().flat_map(|name| self.mentions(name)).collect();
        let has_entry = |entry: &Entry| defined.contains(&entry.entry_key);
        // Reversed, so that the nearest name wins a tie.
        let longest = |counts: &dyn Fn(&Mention) -> bool| {
            let counted = mentions.iter().rev().filter(|mention| !mention.means_another && counts(mention));
            counted.map(|mention| mention.entry).max_by_key(|entry| entry.id.len())
        };
        let by_number = || {
            let mut numbers = names.iter().filter_map(|name| leading_number(name));
            numbers
                .find_map(|(number, _)| self.entries().find(|entry| entry.number == Some(number) && has_entry(entry)))
        };
        let by_entry = || {
            // A problem that we lack may share its entry's name with one of ours.
            let is_another = mentions.iter().any(|mention| mention.means_another)
                || names.iter().any(|name| is_numbered_title(name));
            let mut owners = self.entries().filter(|entry| has_entry(entry));
            owners.next().filter(|_| owners.next().is_none() && !is_another)
        };
        // Part of a name is weak evidence, so the file must at least come near the entry: `3sum_closest` is not `3sum`.
        let is_misspelt = |entry: &Entry| {
            defined.is_empty() || defined.iter().any(|name| strsim::levenshtein(name, &entry.entry_key) <= 2)
        };
        longest(&|mention| mention.is_all_of_name || has_entry(mention.entry))
            .or_else(by_number)
            .or_else(by_entry)
            .or_else(|| longest(&|mention| is_misspelt(mention.entry)))
    }
}

/// A title is the problem's own if it shortens the id or the entry's name, or adds an approach to either.
fn is_another_title(title: &str, entry: &Entry) -> bool {
    let (snake, key, id, function) = (title.to_snake_case(), name_key(title), name_key(&entry.id), &*entry.entry_key);
    let words: Vec<&str> = snake.split('_').filter(|word| word.contains(char::is_alphabetic)).collect();
    let shortens = words.iter().all(|word| id.contains(word) || function.contains(word));
    // An entry of one word, such as `rotate`, is in the titles of many problems.
    let extends = key.contains(&id) || (key.contains(function) && !words.contains(&function));
    words.len() > 1 && !shortens && !extends
}

/// As `0081-search-in-rotated-array` is. Short numbers and dates name students and weeks too.
fn is_numbered_title(name: &str) -> bool {
    leading_number(name).is_some_and(|(number, end)| {
        let words = name[end..].to_snake_case().split('_').filter(|word| word.starts_with(char::is_alphabetic)).count();
        let digits = name[..end].chars().filter(char::is_ascii_digit).count();
        number < 5000 && digits >= 3 && (words >= 2 || name[..end].contains("00") || name.starts_with('0'))
    })
}
