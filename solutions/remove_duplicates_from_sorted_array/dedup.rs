// The standard library removes consecutive repeats, which in a sorted list are all repeats.
// Time O(n), space O(1).

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        nums.dedup();
        nums.len() as i32
    }
}
