// Store the words in a trie. A letter follows one child, and a dot tries all.
// Time O(L) to add L letters and O(26^2 L) to search, space O(all letters
// added).

#[derive(Default)]
struct WordDictionary {
    children: [Option<Box<WordDictionary>>; 26],
    ends_word: bool,
}

impl WordDictionary {
    fn new() -> Self {
        Self::default()
    }

    fn add_word(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')].get_or_insert_default();
        }
        node.ends_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.fits(word.as_bytes())
    }

    fn fits(&self, pattern: &[u8]) -> bool {
        match pattern {
            [] => self.ends_word,
            [b'.', rest @ ..] => self.children.iter().flatten().any(|child| child.fits(rest)),
            [letter, rest @ ..] => {
                self.children[usize::from(letter - b'a')].as_ref().is_some_and(|child| child.fits(rest))
            }
        }
    }
}
