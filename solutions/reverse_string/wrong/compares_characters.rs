// expect: wrong-answer
// Stops when the two characters are equal, and not when the two indices meet.

impl Solution {
    pub fn reverse_string(s: &mut Vec<char>) {
        let (mut left, mut right) = (0, s.len() - 1);
        while left < right && s[left] != s[right] {
            s.swap(left, right);
            left += 1;
            right -= 1;
        }
    }
}
