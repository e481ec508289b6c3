// A number has the bits of its half, and one more if it is odd.
// Time O(n), extra space O(1).

impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut ones = vec![0; n as usize + 1];
        for number in 1..ones.len() {
            ones[number] = ones[number / 2] + (number % 2) as i32;
        }
        ones
    }
}
