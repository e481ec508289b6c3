// Only the number of copies of a value matters. For each run of equal values, extend every earlier
// subset by each possible number of them.
// Time O(n * 2^n), no space beside the answer.

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut subsets = vec![Vec::new()];
        for run in nums.chunk_by(|a, b| a == b) {
            for index in 0..subsets.len() {
                for copies in 1..=run.len() {
                    subsets.push([&subsets[index], &run[..copies]].concat());
                }
            }
        }
        subsets
    }
}
