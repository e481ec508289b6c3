// The pattern repeats every 2 * rows - 2 characters. In each period a row has one character on the
// way down, and an inner row has another on the way up.
// Time O(n + rows), extra space O(1).

impl Solution {
    pub fn convert(s: String, num_rows: i32) -> String {
        let rows = num_rows as usize;
        let period = (2 * rows - 2).max(1);
        let mut text = String::with_capacity(s.len());
        for row in 0..rows {
            for down in (row..s.len()).step_by(period) {
                text.push_str(&s[down..=down]);
                let up = down + period - 2 * row;
                if row > 0 && row < rows - 1 && up < s.len() {
                    text.push_str(&s[up..=up]);
                }
            }
        }
        text
    }
}
