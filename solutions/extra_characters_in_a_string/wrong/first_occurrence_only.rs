// expect: wrong-answer
// Uses each word only where it first occurs.

impl Solution {
    pub fn min_extra_char(s: String, dictionary: Vec<String>) -> i32 {
        let mut fewest = vec![0; s.len() + 1];
        for start in (0..s.len()).rev() {
            fewest[start] = fewest[start + 1] + 1;
            for word in &dictionary {
                if s.find(word) == Some(start) {
                    fewest[start] = fewest[start].min(fewest[start + word.len()]);
                }
            }
        }
        fewest[0]
    }
}
