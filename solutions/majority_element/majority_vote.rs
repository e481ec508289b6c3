// Boyer and Moore's vote. Each value either backs the candidate or cancels one of its copies. The
// majority has too many copies to be cancelled altogether.
// Time O(n), space O(1).

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        let (mut candidate, mut lead) = (nums[0], 0);
        for value in nums {
            if lead == 0 {
                candidate = value;
            }
            lead += if value == candidate { 1 } else { -1 };
        }
        candidate
    }
}
