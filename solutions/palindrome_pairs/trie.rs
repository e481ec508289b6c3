// Walk each word down a trie of the reversed words. Every word that ends on the way is a partner
// if the unread rest is a palindrome. Mirroring all words finds the pairs whose second word is the
// longer. The prefix function lists the palindromic ends of a word in one pass.
// Time and space O(all letters + pairs).

impl Solution {
    pub fn palindrome_pairs(words: Vec<String>) -> Vec<Vec<i32>> {
        let forward: Vec<Vec<u8>> = words.into_iter().map(String::into_bytes).collect();
        let backward: Vec<Vec<u8>> = forward.iter().map(|word| word.iter().rev().copied().collect()).collect();
        let mut pairs: Vec<Vec<i32>> =
            partners(&forward, &backward).into_iter().map(|(long, short)| vec![long as i32, short as i32]).collect();
        for (long, short) in partners(&backward, &forward) {
            if forward[short].len() < forward[long].len() {
                pairs.push(vec![short as i32, long as i32]);
            }
        }
        pairs
    }
}

#[derive(Default)]
struct Node {
    children: Vec<(u8, usize)>,
    word: Option<usize>,
}

impl Node {
    fn child(&self, letter: u8) -> Option<usize> {
        self.children.iter().find(|child| child.0 == letter).map(|child| child.1)
    }
}

/// The pairs in which the first word is at least as long as the second.
fn partners(words: &[Vec<u8>], reverses: &[Vec<u8>]) -> Vec<(usize, usize)> {
    let mut trie = vec![Node::default()];
    for (index, reverse) in reverses.iter().enumerate() {
        let mut node = 0;
        for &letter in reverse {
            node = trie[node].child(letter).unwrap_or_else(|| {
                let child = trie.len();
                trie[node].children.push((letter, child));
                trie.push(Node::default());
                child
            });
        }
        trie[node].word = Some(index);
    }
    let mut pairs = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let mut node = 0;
        for (read, rest_is_palindrome) in palindromic_tails(word, &reverses[index]).into_iter().enumerate() {
            pairs.extend(
                trie[node].word.filter(|&other| rest_is_palindrome && other != index).map(|other| (index, other)),
            );
            let Some(child) = word.get(read).and_then(|&letter| trie[node].child(letter)) else { break };
            node = child;
        }
    }
    pairs
}

/// For each place, whether the word is a palindrome from there on. Such a tail is also a head of the reverse.
fn palindromic_tails(word: &[u8], reverse: &[u8]) -> Vec<bool> {
    let text = [reverse, b"#", word].concat();
    let mut border = vec![0; text.len()];
    for end in 1..text.len() {
        let mut length = border[end - 1];
        while length > 0 && text[length] != text[end] {
            length = border[length - 1];
        }
        border[end] = length + usize::from(text[length] == text[end]);
    }
    let mut tails = vec![false; word.len() + 1];
    for length in std::iter::successors(border.last().copied(), |&length| (length > 0).then(|| border[length - 1])) {
        tails[word.len() - length] = true;
    }
    tails
}
