// Two strings repeat one block exactly when joining them in either order gives the same text. The
// longest such block is as long as the gcd of their lengths.
// Time O(n), space O(n).

impl Solution {
    pub fn gcd_of_strings(str1: String, str2: String) -> String {
        if format!("{str1}{str2}") != format!("{str2}{str1}") {
            return String::new();
        }
        str1[..Self::gcd(str1.len(), str2.len())].to_string()
    }

    fn gcd(a: usize, b: usize) -> usize {
        if b == 0 { a } else { Self::gcd(b, a % b) }
    }
}
