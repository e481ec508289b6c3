// A sentence is a first word followed by a sentence for the rest. Work out the sentences of each
// suffix once, when they are first needed.
// Time and extra space O(n * 2^n) at worst for n letters, besides the set of words.

use std::collections::HashSet;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> Vec<String> {
        let words: HashSet<&str> = word_dict.iter().map(String::as_str).collect();
        sentences(&s, &words, &mut vec![None; s.len() + 1])
    }
}

/// `known` is indexed by the length of the suffix.
fn sentences(suffix: &str, words: &HashSet<&str>, known: &mut [Option<Vec<String>>]) -> Vec<String> {
    if let Some(found) = &known[suffix.len()] {
        return found.clone();
    }
    let mut found = Vec::new();
    for length in 1..=suffix.len() {
        let (word, rest) = suffix.split_at(length);
        if !words.contains(word) {
            continue;
        }
        if rest.is_empty() {
            found.push(word.to_string());
        } else {
            found.extend(sentences(rest, words, known).iter().map(|tail| format!("{word} {tail}")));
        }
    }
    known[suffix.len()] = Some(found.clone());
    found
}
