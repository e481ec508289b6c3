// In dictionary order, the words that begin with a prefix come straight after
// it, so only the first word from there on needs a look.
// Time O(L log n) a call for L letters and n words, space O(all letters
// inserted).

use std::collections::BTreeSet;

struct Trie {
    words: BTreeSet<String>,
}

impl Trie {
    fn new() -> Self {
        Self { words: BTreeSet::new() }
    }

    fn insert(&mut self, word: String) {
        self.words.insert(word);
    }

    fn search(&self, word: String) -> bool {
        self.words.contains(&word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.words.range(prefix.clone()..).next().is_some_and(|word| word.starts_with(&prefix))
    }
}
