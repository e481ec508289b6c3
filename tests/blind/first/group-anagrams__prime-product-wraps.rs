// Mistake: The key is a product of primes that wraps around at 64 bits.
// Breaks on: Different words that each hold at least 64 copies of the letter a.

use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        const PRIMES: [u64; 26] = [
            2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83,
            89, 97, 101,
        ];
        let mut groups: HashMap<u64, Vec<String>> = HashMap::new();
        for s in strs {
            let key = s
                .bytes()
                .fold(1u64, |k, b| k.wrapping_mul(PRIMES[(b - b'a') as usize]));
            groups.entry(key).or_default().push(s);
        }
        groups.into_values().collect()
    }
}
