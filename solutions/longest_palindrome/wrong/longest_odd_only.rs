// expect: wrong-answer
// Uses the greatest odd count whole, and throws away the pairs in the other odd
// counts.

impl Solution {
    pub fn longest_palindrome(s: String) -> i32 {
        let mut counts = [0; 128];
        for letter in s.bytes() {
            counts[usize::from(letter)] += 1;
        }
        let even: i32 = counts.iter().filter(|&count| count % 2 == 0).sum();
        even + counts.into_iter().filter(|count| count % 2 == 1).max().unwrap_or(0)
    }
}
