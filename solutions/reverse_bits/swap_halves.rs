// Swap the two halves, then the bytes in each half, and so on down to single bits.
// Time O(1), space O(1).

impl Solution {
    pub fn reverse_bits(n: i32) -> i32 {
        let mut bits = n as u32;
        for (width, mask) in [(16, 0x0000_ffff), (8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)]
        {
            bits = ((bits & mask) << width) | ((bits >> width) & mask);
        }
        bits as i32
    }
}
