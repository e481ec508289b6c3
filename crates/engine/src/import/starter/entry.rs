//! Tells the problem's function or class from the helpers that a filled-in starter has beside it.

use super::header::{Entry, Header};
use judge_model::problem::name_key;
use std::collections::HashSet;

/// A class with just one of these pairs of methods is taken for a round trip.
pub const ROUND_TRIPS: [[&str; 2]; 2] = [["serialize", "deserialize"], ["encode", "decode"]];

/// LeetCode ends a design class with "Your X object will be instantiated and called as such:", and a call of each method.
const USAGE: &str = " object will be instantiated";

/// None if there is no function.
pub fn choose(mut headers: Vec<Header>, source: &str) -> Option<Entry> {
    headers.retain(|header| header.name != "main");
    let (before_usage, usage) = source.split_once(USAGE).unwrap_or_default();
    let used_class = before_usage.split_whitespace().next_back();
    let helpers = helper_names(&headers);
    let class = entry_class(&headers, used_class, &helpers)?;
    headers.retain(|header| header.class == class);

    let (constructors, mut functions): (Vec<_>, Vec<_>) = headers.into_iter().partition(|header| header.is_constructor);
    let has_constructor = !constructors.is_empty();
    let constructor = constructors.into_iter().next().map(|header| header.params).unwrap_or_default();
    let is_one_of_several = functions.len() > 1;
    if functions.iter().any(|header| header.is_public) {
        functions.retain(|header| header.is_public);
    }
    let is_helper = |header: &Header| helpers.contains(&header.name);

    let defines = |name: &&str| functions.iter().any(|header| header.name == *name);
    if let Some(pair) = ROUND_TRIPS.iter().find(|pair| pair.iter().all(defines))
        && functions.iter().all(|header| pair.contains(&&*header.name) || is_helper(header))
    {
        functions.retain(|header| pair.contains(&&*header.name));
        functions.sort_by_key(|header| header.name != pair[0]);
        // JavaScript and TypeScript have two free functions where the other languages have this class.
        return Some(Entry::Class { name: class.unwrap_or("Codec".into()), constructor, methods: functions });
    }
    let is_design = match class.as_deref() {
        // A few design classes are called `Solution` too. A constructor that takes nothing only sets up fields.
        Some("Solution") => used_class == Some("Solution") || !constructor.is_empty(),
        _ => has_constructor || functions.len() > 1,
    };
    if is_design && let Some(name) = class {
        // Methods may call each other, so only the comment can show that one is no more than a helper.
        if !usage.is_empty() {
            let called: HashSet<String> = word_keys(usage).collect();
            functions.retain(|header| !is_helper(header) || called.contains(&name_key(&header.name)));
        }
        return Some(Entry::Class { name, constructor, methods: functions });
    }
    let header = functions.into_iter().min_by_key(is_helper)?;
    Some(Entry::Function { header, is_one_of_several })
}

/// The class that holds the entry, or `Some(None)` if that is a free function.
fn entry_class(headers: &[Header], used_class: Option<&str>, helpers: &HashSet<String>) -> Option<Option<String>> {
    let unlikeliness = |header: &&Header| {
        let class = header.class.as_deref();
        let is_named = class.is_some() && (class == used_class || class == Some("Solution"));
        let is_helper = helpers.contains(class.unwrap_or(&header.name));
        (!is_named, is_helper)
    };
    let likeliest = headers.iter().filter(|header| !header.is_constructor).min_by_key(unlikeliness)?;
    Some(likeliest.class.clone())
}

/// Each word that the body of some other function or class has.
fn helper_names(headers: &[Header]) -> HashSet<String> {
    let mut names = HashSet::new();
    for header in headers {
        let others = header.mentions.iter().filter(|&word| header.class.as_ref() != Some(word));
        names.extend(others.filter(|word| **word != header.name).cloned());
    }
    names
}

/// The words of some text, comments included, each through `name_key`.
pub fn word_keys(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty()).map(name_key)
}
