// Move 32 bits from the low end of the number to the low end of the result.
// Time O(1), space O(1).

impl Solution {
    pub fn reverse_bits(n: i32) -> i32 {
        let mut reversed = 0;
        for position in 0..32 {
            reversed = (reversed << 1) | ((n >> position) & 1);
        }
        reversed
    }
}
