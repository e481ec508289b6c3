// expect: wrong-answer
// Takes the value with the longest run, although the majority may be spread out.

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        nums.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).unwrap()[0]
    }
}
