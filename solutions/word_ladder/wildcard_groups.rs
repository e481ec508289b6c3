// Words that agree everywhere but in one position form a group of neighbours. Search breadth
// first, and use each group only once.
// Time and space O(n * w^2) for n words of w letters.

use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let without = |word: &str, place: usize| [&word[..place], "*", &word[place + 1..]].concat();
        let mut groups: HashMap<String, Vec<&str>> = HashMap::new();
        for word in &word_list {
            for place in 0..word.len() {
                groups.entry(without(word, place)).or_default().push(word);
            }
        }
        let mut queue = VecDeque::from([(begin_word.as_str(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length;
            }
            for place in 0..word.len() {
                let neighbours = groups.remove(&without(word, place)).unwrap_or_default();
                queue.extend(neighbours.into_iter().filter(|&next| next != word).map(|next| (next, length + 1)));
            }
        }
        0
    }
}
