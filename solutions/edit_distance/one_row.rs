// The distance between two prefixes comes from deleting, inserting or pairing their last letters.
// Keep one row of that table.
// Time O(m * n), space O(n).

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut row: Vec<i32> = (0..=word2.len() as i32).collect();
        for a in word1.bytes() {
            let mut diagonal = row[0];
            row[0] += 1;
            for (index, b) in word2.bytes().enumerate() {
                let above = row[index + 1];
                row[index + 1] = (diagonal + i32::from(a != b)).min(above + 1).min(row[index] + 1);
                diagonal = above;
            }
        }
        row[word2.len()]
    }
}
