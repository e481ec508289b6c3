// Every pair of equal letters can be used, and one leftover letter can stand in
// the middle.
// Time O(n), extra space O(1).

impl Solution {
    pub fn longest_palindrome(s: String) -> i32 {
        let mut counts = [0; 128];
        for letter in s.bytes() {
            counts[usize::from(letter)] += 1;
        }
        let paired: usize = counts.iter().map(|count| count / 2 * 2).sum();
        (paired + usize::from(paired < s.len())) as i32
    }
}
