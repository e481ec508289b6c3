// expect: runtime-error
// Moves an unsigned, inclusive upper end below 0 when the target comes before every item.

impl Solution {
    pub fn search_insert(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low <= high {
            let middle = (low + high) / 2;
            if nums[middle] == target {
                return middle as i32;
            }
            if nums[middle] < target {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        low as i32
    }
}
