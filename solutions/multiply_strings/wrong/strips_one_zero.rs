// expect: wrong-answer
// Removes only one leading zero, which is not enough when a factor is 0.

impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut columns = vec![0u32; num1.len() + num2.len()];
        for (i, a) in num1.bytes().rev().enumerate() {
            for (j, b) in num2.bytes().rev().enumerate() {
                columns[i + j] += u32::from(a - b'0') * u32::from(b - b'0');
            }
        }
        for place in 1..columns.len() {
            columns[place] += columns[place - 1] / 10;
            columns[place - 1] %= 10;
        }
        if columns.len() > 1 && columns.last() == Some(&0) {
            columns.pop();
        }
        columns.iter().rev().map(|&digit| char::from(b'0' + digit as u8)).collect()
    }
}
