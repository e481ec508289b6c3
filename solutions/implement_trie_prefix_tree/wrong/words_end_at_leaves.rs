// expect: wrong-answer
// Takes only leaves for the ends of words.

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
        self.find(&word).is_some_and(|node| node.children.iter().all(Option::is_none))
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.find(&prefix).is_some()
    }

    fn find(&self, prefix: &str) -> Option<&Self> {
        prefix.bytes().try_fold(self, |node, letter| node.children[usize::from(letter - b'a')].as_deref())
    }
}
