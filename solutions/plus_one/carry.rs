// Add with a carry that starts at 1, writing the result from its lowest digit.
// Time O(n), extra space O(1).

impl Solution {
    pub fn plus_one(digits: Vec<i32>) -> Vec<i32> {
        let (mut sum, mut carry) = (Vec::new(), 1);
        for digit in digits.into_iter().rev() {
            sum.push((digit + carry) % 10);
            carry = (digit + carry) / 10;
        }
        if carry > 0 {
            sum.push(carry);
        }
        sum.reverse();
        sum
    }
}
