// Add the 32 columns from the lowest, as a circuit does. Two's complement takes care of the signs.
// Time O(1), space O(1).

impl Solution {
    pub fn get_sum(a: i32, b: i32) -> i32 {
        let (mut sum, mut carry) = (0, 0);
        for position in 0..32 {
            let (x, y) = ((a >> position) & 1, (b >> position) & 1);
            sum |= (x ^ y ^ carry) << position;
            carry = (x & y) | (carry & (x ^ y));
        }
        sum
    }
}
