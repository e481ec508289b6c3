// expect: wrong-answer
// Adds a middle letter even when none is left over.

impl Solution {
    pub fn longest_palindrome(s: String) -> i32 {
        let mut counts = [0; 128];
        for letter in s.bytes() {
            counts[usize::from(letter)] += 1;
        }
        let paired: usize = counts.iter().map(|count| count / 2 * 2).sum();
        (paired + 1) as i32
    }
}
