// expect: wrong-answer
// Counts masks up to n^2 rather than 2^n.

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let subset =
            |mask: u32| (0..nums.len()).filter(|index| mask & (1 << index) != 0).map(|index| nums[index]).collect();
        (0..(nums.len() as u32).pow(2)).map(subset).collect()
    }
}
