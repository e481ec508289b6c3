// Build the cleaned text, and compare it with its reverse.
// Time O(n), space O(n).

impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let cleaned: Vec<char> = s.to_lowercase().chars().filter(|symbol| symbol.is_alphanumeric()).collect();
        cleaned.iter().eq(cleaned.iter().rev())
    }
}
