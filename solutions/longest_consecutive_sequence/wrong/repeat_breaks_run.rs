// expect: wrong-answer
// Lets a repeated value end a run.

impl Solution {
    pub fn longest_consecutive(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.chunk_by(|a, b| a + 1 == *b).map(<[i32]>::len).max().unwrap_or(0) as i32
    }
}
