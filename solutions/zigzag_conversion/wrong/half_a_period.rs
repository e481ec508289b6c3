// expect: wrong-answer
// Puts the rising character half a period on, which is right only in the middle row.

impl Solution {
    pub fn convert(s: String, num_rows: i32) -> String {
        let rows = num_rows as usize;
        let period = (2 * rows - 2).max(1);
        let mut text = String::with_capacity(s.len());
        for row in 0..rows {
            for down in (row..s.len()).step_by(period) {
                text.push_str(&s[down..=down]);
                let up = down + period / 2;
                if row > 0 && row < rows - 1 && up < s.len() {
                    text.push_str(&s[up..=up]);
                }
            }
        }
        text
    }
}
