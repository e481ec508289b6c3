// expect: wrong-answer
// Reads the diagonal entry after it has been overwritten.

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let mut row = vec![0; text2.len() + 1];
        for a in text1.bytes() {
            let mut diagonal = 0;
            for (index, b) in text2.bytes().enumerate() {
                let above = row[index + 1];
                row[index + 1] = if a == b { diagonal + 1 } else { above.max(row[index]) };
                diagonal = row[index + 1];
            }
        }
        row[text2.len()]
    }
}
