// expect: wrong-answer
// Misses a single value that sorts last.

impl Solution {
    pub fn single_number(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.chunks_exact(2).find(|pair| pair[0] != pair[1]).map_or(0, |pair| pair[0])
    }
}
