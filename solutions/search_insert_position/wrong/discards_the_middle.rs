// expect: wrong-answer
// Rules out the middle index although it may be the answer.

impl Solution {
    pub fn search_insert(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = (low + high) / 2;
            if nums[middle] < target {
                low = middle + 1;
            } else {
                high = middle.saturating_sub(1);
            }
        }
        low as i32
    }
}
