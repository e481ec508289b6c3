//! Tells which problem a solution file is for, from its path and what it defines.

use super::{Entry, Workspace};
use heck::ToSnakeCase;
use std::path::Path;

/// The file's name and its two nearest folders, nearest first.
fn names(path: &Path) -> Vec<String> {
    let path = std::path::absolute(path).unwrap_or_default();
    let folders = path.ancestors().skip(1).take(2).filter_map(Path::file_name);
    path.file_stem().into_iter().chain(folders).map(|name| name.to_string_lossy().into_owned()).collect()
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

impl Workspace {
    /// `defined` holds the `name_key` of each function and class in the file.
    pub fn entry_for(&self, path: &Path, defined: &[String]) -> Option<&Entry> {
        let names = names(path);
        let has_entry = |entry: &&Entry| defined.contains(&entry.entry_key);
        let numbers: Vec<u32> = names.iter().filter_map(|name| Some(leading_number(name)?.0)).collect();
        // `0137-single-number-ii` and `0653-two-sum-iv` hold one of our ids, and are other problems.
        let mut other_problem = false;
        let mut by_id: Vec<(&Entry, bool)> = Vec::new();
        for name in &names {
            let runs = word_runs(name);
            let (whole, start) = (crate::problem::name_key(name), leading_number(name));
            for (key, numeral_follows) in &runs {
                let Some(entry) = self.entries.get(key) else { continue };
                let before = whole.find(key.as_str()).map_or("", |at| &whole[..at]);
                let numbered_otherwise = start.is_some_and(|(number, _)| {
                    before.contains(|letter: char| letter.is_ascii_digit())
                        && entry.number.is_some_and(|own| own != number)
                });
                let is_all_of_name = whole.ends_with(key.as_str())
                    && before.chars().filter(|letter| letter.is_alphabetic()).count() <= 1;
                if *numeral_follows || (numbered_otherwise && !(is_all_of_name && has_entry(&entry))) {
                    other_problem = true;
                } else {
                    by_id.push((entry, is_all_of_name));
                }
            }
        }
        // Reversed, so that the nearest name wins a tie.
        let longest =
            by_id.iter().rev().max_by_key(|(entry, all_of_name)| (has_entry(entry) || *all_of_name, entry.id.len()));
        let by_number = || {
            numbers
                .iter()
                .find_map(|&number| self.entries().filter(has_entry).find(|entry| entry.number == Some(number)))
        };
        let by_entry = || {
            // A file named for a number and a title that we lack may share an entry's name with one of ours.
            let titled_otherwise = names.iter().any(|name| is_numbered_title(name));
            let mut owners = self.entries().filter(has_entry);
            owners.next().filter(|_| owners.next().is_none() && !other_problem && !titled_otherwise)
        };
        longest.map(|(entry, _)| *entry).or_else(by_number).or_else(by_entry)
    }
}

/// As `0081-search-in-rotated-array` is. Short numbers and dates name students and weeks too.
fn is_numbered_title(name: &str) -> bool {
    leading_number(name).is_some_and(|(number, end)| {
        let words = name[end..].to_snake_case().split('_').filter(|word| word.starts_with(char::is_alphabetic)).count();
        let digits = name[..end].chars().filter(char::is_ascii_digit).count();
        number < 5000 && digits >= 3 && (words >= 2 || name[..end].contains("00") || name.starts_with('0'))
    })
}
