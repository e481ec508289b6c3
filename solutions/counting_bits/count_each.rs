// Count the bits of each number on its own.
// Time O(n log n) in bit operations, extra space O(1).

impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        (0..=n).map(|number| number.count_ones() as i32).collect()
    }
}
