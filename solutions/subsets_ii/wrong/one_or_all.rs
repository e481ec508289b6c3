// expect: wrong-answer
// Keeps one copy of a value or all of them, but nothing between.

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut subsets = vec![Vec::new()];
        for run in nums.chunk_by(|a, b| a == b) {
            for index in 0..subsets.len() {
                for copies in (1..=run.len()).filter(|&copies| copies == 1 || copies == run.len()) {
                    subsets.push([&subsets[index], &run[..copies]].concat());
                }
            }
        }
        subsets
    }
}
