// Try the prefixes from the longest down, and cut both strings into pieces of that length.
// Time O(n^2) at worst, extra space O(1).

impl Solution {
    pub fn gcd_of_strings(str1: String, str2: String) -> String {
        let divides =
            |block: &str, text: &str| text.as_bytes().chunks(block.len()).all(|piece| piece == block.as_bytes());
        let mut prefixes = (1..=str1.len()).rev().map(|length| &str1[..length]);
        prefixes.find(|block| divides(block, &str1) && divides(block, &str2)).unwrap_or("").to_string()
    }
}
