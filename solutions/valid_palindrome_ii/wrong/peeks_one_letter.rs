// expect: wrong-answer
// Commits to removing the left letter as soon as the next pair matches.

impl Solution {
    pub fn valid_palindrome(s: String) -> bool {
        let letters = s.as_bytes();
        let (mut left, mut right) = (0, letters.len() - 1);
        while left < right {
            if letters[left] != letters[right] {
                let rest = if letters[left + 1] == letters[right] {
                    &letters[left + 1..=right]
                } else {
                    &letters[left..right]
                };
                return Self::is_palindrome(rest);
            }
            left += 1;
            right -= 1;
        }
        true
    }

    fn is_palindrome(letters: &[u8]) -> bool {
        letters.iter().eq(letters.iter().rev())
    }
}
