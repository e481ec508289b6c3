// expect: time-limit
// Tests the string without each letter in turn, which is O(n^2).

impl Solution {
    pub fn valid_palindrome(s: String) -> bool {
        let letters = s.as_bytes();
        (0..letters.len()).any(|gone| {
            let rest = || letters[..gone].iter().chain(&letters[gone + 1..]);
            rest().eq(rest().rev())
        })
    }
}
