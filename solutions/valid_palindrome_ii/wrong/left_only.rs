// expect: wrong-answer
// Only ever removes the left letter of the pair that differs.

impl Solution {
    pub fn valid_palindrome(s: String) -> bool {
        let letters = s.as_bytes();
        let (mut left, mut right) = (0, letters.len() - 1);
        while left < right {
            if letters[left] != letters[right] {
                return Self::is_palindrome(&letters[left + 1..=right]);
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
