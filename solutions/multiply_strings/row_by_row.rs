// Multiply the first number by each digit of the second, adding each row to the total with its
// carries.
// Time O(m n), space O(m + n).

impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut total = vec![0; num1.len() + num2.len()];
        for (row, b) in num2.bytes().enumerate().rev() {
            let mut carry = 0;
            for (column, a) in num1.bytes().enumerate().rev() {
                let sum = total[row + column + 1] + (a - b'0') * (b - b'0') + carry;
                total[row + column + 1] = sum % 10;
                carry = sum / 10;
            }
            total[row] = carry;
        }
        let start = total.iter().position(|&digit| digit != 0).unwrap_or(total.len() - 1);
        total[start..].iter().map(|&digit| char::from(b'0' + digit)).collect()
    }
}
