// expect: wrong-answer
// Guesses every number in turn, which takes too many calls.

impl Solution {
    pub fn guess_number(n: i32) -> i32 {
        (1..n).find(|&number| guess(number) == 0).unwrap_or(n)
    }
}
