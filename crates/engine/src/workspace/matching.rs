//! Tells which problem a solution file is for, from its path and what it defines.
//!
//! Throughout, `defined` holds the `name_key` of each function and class in the file.

use super::file_names::{
    WordRun, is_numbered_title, leading_number, names_along, number_before_words, title_of, word_runs,
};
use super::{Entry, Workspace};
use heck::ToSnakeCase;
use judge_model::problem::name_key;
use std::path::{Path, PathBuf};

/// This many names that pair a problem with its number show that a folder is numbered throughout.
const NUMBERED_FILES: usize = 3;
/// Any folder may have a few files that bear a problem's id, so it takes more to show that all do.
const TITLED_FILES: usize = 10;
/// A function whose name is this many edits from the right one is taken for a misspelling of it.
const MOST_TYPOS: usize = 2;

/// How the files of one folder are named.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Free,
    /// By LeetCode's numbers, so `44_wildcard_matching` is not problem 10, although both define `is_match`.
    Numbered,
    /// By LeetCode's titles, so `wildcard_matching` is not problem 10 either.
    Titled,
}

/// A problem's id, found in a name.
struct Mention<'a> {
    entry: &'a Entry,
    /// Nothing but a number stands beside it.
    is_all_of_name: bool,
    /// `0260-single-number-iii` and `0653-two-sum-bst` hold one of our ids, and are other problems.
    means_another: bool,
}

impl Workspace {
    pub(super) fn naming_of(&self, paths: &[PathBuf]) -> Naming {
        let titles = || paths.iter().map(|path| title_of(path));
        let numbered = titles().filter(|title| self.has_id_and_its_number(title));
        if has_at_least(NUMBERED_FILES, numbered) {
            return Naming::Numbered;
        }
        let titled = titles().filter(|title| self.entries.contains_key(&name_key(title)));
        if has_at_least(TITLED_FILES, titled) {
            return Naming::Titled;
        }
        Naming::Free
    }

    fn has_id_and_its_number(&self, title: &str) -> bool {
        let Some(number) = number_before_words(title) else { return false };
        self.mentions(title).iter().any(|mention| mention.entry.number == Some(number))
    }

    pub(super) fn entry_for(&self, path: &Path, defined: &[String], naming: Naming) -> Option<&Entry> {
        let names = names_along(path);
        let entry = self.likeliest_entry(&names, defined)?;
        let title_is_another_problems = match naming {
            Naming::Free => false,
            Naming::Numbered => numbers_differ(number_before_words(&title_of(path)), entry.number),
            Naming::Titled => is_another_title(&title_of(path), entry),
        };
        if title_is_another_problems && !names.iter().any(|name| self.names_outright(name, entry)) {
            return None;
        }
        Some(entry)
    }

    /// Whether a name holds the id of some problem.
    pub(super) fn is_named_in(&self, name: &str) -> bool {
        !self.mentions(name).is_empty()
    }

    /// For a file that is not read, such as `0001-two-sum.kt` or `1.kt`.
    pub(super) fn entry_by_name(&self, path: &Path) -> Option<&Entry> {
        self.entry_for(path, &[], Naming::Free).or_else(|| self.entry(&title_of(path)))
    }

    /// Whether a file's path tells this problem, whatever the file defines.
    pub(super) fn is_named_for(&self, path: &Path, id: &str) -> bool {
        let Some(entry) = self.entry(id) else { return false };
        let mentions_it = |name: &String| self.mentions(name).iter().any(|mention| mention.entry.id == entry.id);
        names_along(path).iter().any(|name| mentions_it(name) || self.names_outright(name, entry))
    }

    /// The ids of the other problems that a file may be for, if `entry_for` had to guess that it is for `id`.
    pub(super) fn rivals_of(&self, id: &str, path: &Path, defined: &[String]) -> Vec<String> {
        let Some(chosen) = self.entry(id) else { return Vec::new() };
        let mut rivals = self.entries_defined_by(defined);
        // Between namesakes of one edition, `entry_for` does not guess.
        rivals.retain(|rival| rival.edition() != chosen.edition());
        if !rivals.is_empty() && self.is_named_for(path, id) {
            let has_its_number = names_along(path).iter().any(|name| leading_number(name) == chosen.number);
            rivals.retain(|rival| !has_its_number && may_be_named_for_function(chosen, rival));
        }
        rivals.iter().map(|rival| rival.id.clone()).collect()
    }

    /// Whether a name starts with the problem's number, or is its id.
    fn names_outright(&self, name: &str, entry: &Entry) -> bool {
        let has_its_number = entry.number.is_some() && leading_number(name) == entry.number;
        let is_its_id = |mention: &Mention| mention.entry.id == entry.id && mention.is_all_of_name;
        has_its_number || self.mentions(name).iter().any(is_its_id)
    }

    /// Tries each kind of evidence, the strongest first.
    fn likeliest_entry(&self, names: &[String], defined: &[String]) -> Option<&Entry> {
        let mentions: Vec<Mention> = names.iter().flat_map(|name| self.mentions(name)).collect();
        let numbered = self.entry_by_number(names, defined);
        // `combinations/subsets.py` is for the problem whose function it defines.
        let named = longest_id(&mentions, |mention| defined.contains(&mention.entry.function_key))
            .or_else(|| longest_id(&mentions, |mention| mention.is_all_of_name));
        if let Some(named) = named {
            // `5_longest_palindrome` is named for the function of problem 5, and not for problem 409.
            if numbered.is_some_and(|numbered| may_be_named_for_function(named, numbered)) {
                return numbered;
            }
            return Some(named);
        }
        if numbered.is_some() {
            return numbered;
        }
        // A problem that we lack may share its function's name with one of ours.
        let may_be_another =
            mentions.iter().any(|mention| mention.means_another) || names.iter().any(|name| is_numbered_title(name));
        let mut defined_entries = self.entries_defined_by(defined);
        // `RandomizedSet.java` is for the problem with that class, although its `insert` is another's function.
        let is_in_file_name = |entry: &&Entry| names.first().is_some_and(|name| name_key(name) == entry.function_key);
        if defined_entries.iter().any(is_in_file_name) {
            defined_entries.retain(is_in_file_name);
        }
        // A larger catalogue must not leave a file unmatched that had a problem before.
        let earliest = defined_entries.iter().map(|entry| entry.edition()).min();
        defined_entries.retain(|entry| Some(entry.edition()) == earliest);
        if !may_be_another && let [only] = defined_entries[..] {
            return Some(only);
        }
        // Part of a name is weak evidence, so the function must at least come near: `3sum_smaller` is not `3sum`.
        longest_id(&mentions, |mention| defined.is_empty() || nearly_defines(defined, mention.entry))
    }

    /// The problem whose number starts a name, if the file defines its function too.
    fn entry_by_number(&self, names: &[String], defined: &[String]) -> Option<&Entry> {
        let mut numbers = names.iter().filter_map(|name| leading_number(name));
        numbers.find_map(|number| {
            let fits = |entry: &&Entry| entry.number == Some(number) && defined.contains(&entry.function_key);
            self.entries().filter(fits).min_by_key(|entry| entry.edition())
        })
    }

    pub(super) fn entries_defined_by(&self, defined: &[String]) -> Vec<&Entry> {
        // Nearly every file has a `Solution`, although one bundled problem has that for the name of its class.
        let is_told_by_name = |entry: &Entry| entry.home.is_some() || entry.function_key != name_key("Solution");
        self.entries().filter(|entry| defined.contains(&entry.function_key) && is_told_by_name(entry)).collect()
    }

    fn mentions(&self, name: &str) -> Vec<Mention<'_>> {
        let whole_key = name_key(name);
        let number = leading_number(name);
        let mut mentions = Vec::new();
        for WordRun { key, numeral_follows } in word_runs(name) {
            let Some(entry) = self.entries.get(&key) else { continue };
            let before_id = whole_key.split_once(&key).map_or("", |(before, _)| before);
            let is_all_of_name = whole_key.ends_with(&key) && before_id.matches(char::is_alphabetic).count() <= 1;
            let has_another_number = before_id.contains(char::is_numeric) && numbers_differ(number, entry.number);
            let means_another = numeral_follows || (has_another_number && !is_all_of_name);
            mentions.push(Mention { entry, is_all_of_name, means_another });
        }
        mentions
    }
}

/// Whether the id of `named` is also the function of an earlier problem.
fn may_be_named_for_function(named: &Entry, earlier: &Entry) -> bool {
    earlier.edition() < named.edition() && name_key(&named.id) == earlier.function_key
}

/// Looks at no more items than it must.
fn has_at_least(count: usize, items: impl Iterator) -> bool {
    items.take(count).count() == count
}

/// False unless both are known.
fn numbers_differ(one: Option<u32>, other: Option<u32>) -> bool {
    one.is_some() && other.is_some() && one != other
}

/// Of the mentions that `counts`, the problem with the longest id.
fn longest_id<'a>(mentions: &[Mention<'a>], counts: impl Fn(&Mention) -> bool) -> Option<&'a Entry> {
    // Reversed, so that the nearest name wins a tie.
    let counted = mentions.iter().rev().filter(|mention| !mention.means_another && counts(mention));
    counted.map(|mention| mention.entry).max_by_key(|entry| entry.id.len())
}

fn nearly_defines(defined: &[String], entry: &Entry) -> bool {
    defined.iter().any(|name| strsim::levenshtein(name, &entry.function_key) <= MOST_TYPOS)
}

/// A title is the problem's own if it shortens the id or the function's name, or adds an approach to either.
fn is_another_title(title: &str, entry: &Entry) -> bool {
    let id = name_key(&entry.id);
    let function = entry.function_key.as_str();
    let title_key = name_key(title);
    let snake_case = title.to_snake_case();
    let words: Vec<&str> = snake_case.split('_').filter(|word| word.contains(char::is_alphabetic)).collect();

    let shortens = words.iter().all(|word| id.contains(word) || function.contains(word));
    let extends_id = title_key.contains(&id);
    // A function of one word, such as `rotate`, is in the titles of many problems.
    let extends_function = title_key.contains(function) && !words.contains(&function);
    words.len() > 1 && !shortens && !extends_id && !extends_function
}
