// Replace each letter of the first text by its positions in the second, last first. A common
// subsequence is then an increasing subsequence of positions.
// Time O(m * n + r log n) for r matching pairs, space O(n).

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let mut tails = Vec::new();
        for letter in text1.bytes() {
            for (position, _) in text2.bytes().enumerate().rev().filter(|&(_, other)| other == letter) {
                let place = tails.partition_point(|&tail| tail < position);
                if place == tails.len() {
                    tails.push(position);
                } else {
                    tails[place] = position;
                }
            }
        }
        tails.len() as i32
    }
}
