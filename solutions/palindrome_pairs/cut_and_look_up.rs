// In a pair, the shorter word mirrors one end of the longer, whose rest is a palindrome. So cut
// each word everywhere, and look up one piece among the reversed words whenever the other is a
// palindrome.
// Time O(n k^2) for n words of k letters, space O(n k).

use std::collections::HashMap;

impl Solution {
    pub fn palindrome_pairs(words: Vec<String>) -> Vec<Vec<i32>> {
        let reversed: HashMap<Vec<u8>, i32> = words.iter().map(|word| word.bytes().rev().collect()).zip(0..).collect();
        let mut pairs = Vec::new();
        for (index, word) in (0..).zip(&words) {
            let partner = |piece: &[u8]| reversed.get(piece).copied().filter(|&other| other != index);
            for cut in 0..=word.len() {
                let (head, tail) = word.as_bytes().split_at(cut);
                if is_palindrome(tail) {
                    pairs.extend(partner(head).map(|other| vec![index, other]));
                }
                // A partner of the same length finds this pair in its own turn.
                if cut > 0 && is_palindrome(head) {
                    pairs.extend(partner(tail).map(|other| vec![other, index]));
                }
            }
        }
        pairs
    }
}

fn is_palindrome(letters: &[u8]) -> bool {
    letters.iter().eq(letters.iter().rev())
}
