// The first letter of a suffix is either extra or the start of a word. Solve the suffixes from the
// shortest up.
// Time O(n * d) for d letters in the dictionary, space O(n).

impl Solution {
    pub fn min_extra_char(s: String, dictionary: Vec<String>) -> i32 {
        let mut fewest = vec![0; s.len() + 1];
        for start in (0..s.len()).rev() {
            fewest[start] = fewest[start + 1] + 1;
            for word in &dictionary {
                if s[start..].starts_with(word) {
                    fewest[start] = fewest[start].min(fewest[start + word.len()]);
                }
            }
        }
        fewest[0]
    }
}
