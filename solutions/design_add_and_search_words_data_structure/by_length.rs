// Group the words by length, and compare a pattern with each word of its
// length.
// Time O(n L) to search n words of L letters, space O(all letters added).

use std::collections::HashMap;

struct WordDictionary {
    by_length: HashMap<usize, Vec<String>>,
}

impl WordDictionary {
    fn new() -> Self {
        Self { by_length: HashMap::new() }
    }

    fn add_word(&mut self, word: String) {
        self.by_length.entry(word.len()).or_default().push(word);
    }

    fn search(&self, word: String) -> bool {
        let fits =
            |added: &String| word.bytes().zip(added.bytes()).all(|(wanted, letter)| wanted == b'.' || wanted == letter);
        self.by_length.get(&word.len()).is_some_and(|words| words.iter().any(fits))
    }
}
