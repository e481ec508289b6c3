// expect: wrong-answer
// Takes the first copy of the least value for the drop, though that value may
// wrap round the end.

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> bool {
        let least = *nums.iter().min().unwrap();
        let (upper, lower) = nums.split_at(nums.iter().position(|&value| value == least).unwrap());
        upper.binary_search(&target).is_ok() || lower.binary_search(&target).is_ok()
    }
}
