// expect: runtime-error
// Steps off the only row.

impl Solution {
    pub fn convert(s: String, num_rows: i32) -> String {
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
