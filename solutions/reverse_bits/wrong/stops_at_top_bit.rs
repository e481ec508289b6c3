// expect: wrong-answer
// Stops at the highest set bit, and pads with one zero only.

impl Solution {
    pub fn reverse_bits(n: i32) -> i32 {
        let (mut rest, mut reversed) = (n, 0);
        while rest > 0 {
            reversed = (reversed << 1) | (rest & 1);
            rest >>= 1;
        }
        reversed << 1
    }
}
