// expect: wrong-answer
// Gives each number to the lightest group, and never reconsiders.

impl Solution {
    pub fn can_partition_k_subsets(mut nums: Vec<i32>, k: i32) -> bool {
        nums.sort_unstable();
        let mut sums = vec![0; k as usize];
        for number in nums.iter().rev() {
            sums[0] += number;
            sums.sort_unstable();
        }
        sums[0] == sums[sums.len() - 1]
    }
}
