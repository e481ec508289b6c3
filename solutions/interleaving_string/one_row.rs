// Prefixes of lengths i and j make the first i + j letters if the last of those ends one of them
// and the rest can be made. Keep one row of that table.
// Time O(m * n), space O(n).

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (first, second, woven) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        if first.len() + second.len() != woven.len() {
            return false;
        }
        let mut row = vec![false; second.len() + 1];
        for i in 0..=first.len() {
            for j in 0..=second.len() {
                let from_first = i > 0 && row[j] && first[i - 1] == woven[i + j - 1];
                let from_second = j > 0 && row[j - 1] && second[j - 1] == woven[i + j - 1];
                row[j] = i + j == 0 || from_first || from_second;
            }
        }
        row[second.len()]
    }
}
