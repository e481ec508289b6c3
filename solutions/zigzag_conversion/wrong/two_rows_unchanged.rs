// expect: wrong-answer
// Takes two rows to have no zigzag, like one.

impl Solution {
    pub fn convert(s: String, num_rows: i32) -> String {
        if num_rows <= 2 {
            return s;
        }
        let mut rows = vec![String::new(); num_rows as usize];
        let (mut row, mut step) = (0, 1);
        for character in s.chars() {
            rows[row as usize].push(character);
            row += step;
            if row == 0 || row == num_rows - 1 {
                step = -step;
            }
        }
        rows.concat()
    }
}
