// expect: wrong-answer
// Takes an empty list for the rest to mean that the text has ended, although it also means that
// the rest cannot be cut.

use std::collections::HashSet;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> Vec<String> {
        let words: HashSet<&str> = word_dict.iter().map(String::as_str).collect();
        sentences(&s, &words, &mut vec![None; s.len() + 1])
    }
}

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
        if sentences(rest, words, known).is_empty() {
            found.push(word.to_string());
        } else {
            found.extend(sentences(rest, words, known).iter().map(|tail| format!("{word} {tail}")));
        }
    }
    known[suffix.len()] = Some(found.clone());
    found
}
