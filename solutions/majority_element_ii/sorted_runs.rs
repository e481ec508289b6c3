// Sort, and keep the value of each run that is long enough.
// Time O(n log n), extra space O(1) besides the sort.

impl Solution {
    pub fn majority_element(mut nums: Vec<i32>) -> Vec<i32> {
        nums.sort_unstable();
        nums.chunk_by(|a, b| a == b).filter(|run| run.len() > nums.len() / 3).map(|run| run[0]).collect()
    }
}
