// Each node has a slot for each next letter, and a flag for a word that ends
// there.
// Time O(L) a call for L letters, space O(all letters inserted).

#[derive(Default)]
struct Trie {
    children: [Option<Box<Trie>>; 26],
    ends_word: bool,
}

impl Trie {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')].get_or_insert_default();
        }
        node.ends_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.find(&word).is_some_and(|node| node.ends_word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.find(&prefix).is_some()
    }

    fn find(&self, prefix: &str) -> Option<&Self> {
        prefix.bytes().try_fold(self, |node, letter| node.children[usize::from(letter - b'a')].as_deref())
    }
}
