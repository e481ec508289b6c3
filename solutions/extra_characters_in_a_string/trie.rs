// Keep the most letters that words can cover in each prefix. One walk down a trie finds all the
// words that start at a position.
// Time O(n^2 + d) for d letters in the dictionary, space O(n + d).

use std::collections::HashMap;

impl Solution {
    pub fn min_extra_char(s: String, dictionary: Vec<String>) -> i32 {
        let mut root = Trie::default();
        for word in &dictionary {
            let mut node = &mut root;
            for letter in word.bytes() {
                node = node.children.entry(letter).or_default();
            }
            node.is_word = true;
        }
        let mut covered = vec![0; s.len() + 1];
        for start in 0..s.len() {
            covered[start + 1] = covered[start + 1].max(covered[start]);
            let mut node = &root;
            for (length, letter) in (1..).zip(s[start..].bytes()) {
                let Some(child) = node.children.get(&letter) else { break };
                node = child;
                if node.is_word {
                    covered[start + length] = covered[start + length].max(covered[start] + length);
                }
            }
        }
        (s.len() - covered[s.len()]) as i32
    }
}

#[derive(Default)]
struct Trie {
    children: HashMap<u8, Trie>,
    is_word: bool,
}
