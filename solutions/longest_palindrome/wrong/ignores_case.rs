// expect: wrong-answer
// Pairs a capital with its small letter.

impl Solution {
    pub fn longest_palindrome(s: String) -> i32 {
        let mut counts = [0; 128];
        for letter in s.bytes() {
            counts[usize::from(letter.to_ascii_lowercase())] += 1;
        }
        let paired: usize = counts.iter().map(|count| count / 2 * 2).sum();
        (paired + usize::from(paired < s.len())) as i32
    }
}
