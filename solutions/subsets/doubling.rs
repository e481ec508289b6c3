// Each number doubles the list: every subset so far stays, and also appears with the number added.
// Time O(n * 2^n), no space beside the answer.

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut subsets = vec![Vec::new()];
        for number in nums {
            for index in 0..subsets.len() {
                let mut subset = subsets[index].clone();
                subset.push(number);
                subsets.push(subset);
            }
        }
        subsets
    }
}
