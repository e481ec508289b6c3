// expect: runtime-error
// Sets the count for 1 even when n is 0.

impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut ones = vec![0; n as usize + 1];
        ones[1] = 1;
        for number in 2..ones.len() {
            ones[number] = ones[number / 2] + (number % 2) as i32;
        }
        ones
    }
}
