// Walk inwards while the ends match. At the first pair that differs, one of the two must go, and
// what lies between must be a palindrome with the other.
// Time O(n), extra space O(1).

impl Solution {
    pub fn valid_palindrome(s: String) -> bool {
        let letters = s.as_bytes();
        let (mut left, mut right) = (0, letters.len() - 1);
        while left < right {
            if letters[left] != letters[right] {
                return Self::is_palindrome(&letters[left + 1..=right]) || Self::is_palindrome(&letters[left..right]);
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
