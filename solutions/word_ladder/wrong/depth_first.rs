// expect: wrong-answer
// Follows the newest word first, so the ladder it finds may not be the shortest.

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unused: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        let mut queue = VecDeque::from([(begin_word.into_bytes(), 1)]);
        while let Some((mut word, length)) = queue.pop_back() {
            if word == end_word.as_bytes() {
                return length;
            }
            for place in 0..word.len() {
                let original = word[place];
                for letter in b'a'..=b'z' {
                    word[place] = letter;
                    queue.extend(unused.take(&word).map(|next| (next, length + 1)));
                }
                word[place] = original;
            }
        }
        0
    }
}
