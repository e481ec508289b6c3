// Mistake: The count is the sum for the two low bytes only, although n may need 17 bits.
// Breaks on: It fails on any n of at least 65536.
impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut table = [0; 256];
        for i in 1..256 {
            table[i] = table[i / 2] + (i as i32 & 1);
        }
        (0..=n as usize)
            .map(|i| table[i & 0xff] + table[(i >> 8) & 0xff])
            .collect()
    }
}
