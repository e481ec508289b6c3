// expect: wrong-answer
// Checks only that one string starts with the other.

impl Solution {
    pub fn gcd_of_strings(str1: String, str2: String) -> String {
        if !str1.starts_with(&str2) && !str2.starts_with(&str1) {
            return String::new();
        }
        str1[..Self::gcd(str1.len(), str2.len())].to_string()
    }

    fn gcd(a: usize, b: usize) -> usize {
        if b == 0 { a } else { Self::gcd(b, a % b) }
    }
}
