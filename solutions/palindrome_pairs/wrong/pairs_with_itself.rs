// expect: wrong-answer
// Lets a palindrome be its own partner.

use std::collections::HashMap;

impl Solution {
    pub fn palindrome_pairs(words: Vec<String>) -> Vec<Vec<i32>> {
        let reversed: HashMap<Vec<u8>, i32> = words.iter().map(|word| word.bytes().rev().collect()).zip(0..).collect();
        let mut pairs = Vec::new();
        for (index, word) in (0..).zip(&words) {
            let partner = |piece: &[u8]| reversed.get(piece).copied();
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
