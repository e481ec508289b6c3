// expect: wrong-answer
// Accepts a value with exactly a third of the positions.

impl Solution {
    pub fn majority_element(mut nums: Vec<i32>) -> Vec<i32> {
        nums.sort_unstable();
        nums.chunk_by(|a, b| a == b).filter(|run| run.len() * 3 >= nums.len()).map(|run| run[0]).collect()
    }
}
