// Toggle one bit for each letter, which leaves those with an odd count. All of
// them but one must give up a copy.
// Time O(n), extra space O(1).

impl Solution {
    pub fn longest_palindrome(s: String) -> i32 {
        let odd = s.bytes().fold(0u128, |odd, letter| odd ^ (1 << letter));
        s.len() as i32 - odd.count_ones().saturating_sub(1) as i32
    }
}
