// XOR adds without carrying, and AND finds the carries. Add those in the same way until none is
// left.
// Time O(1), at most 32 rounds; space O(1).

impl Solution {
    pub fn get_sum(a: i32, b: i32) -> i32 {
        let (mut sum, mut carry) = (a, b);
        while carry != 0 {
            (sum, carry) = (sum ^ carry, (sum & carry) << 1);
        }
        sum
    }
}
