// An item is the middle of a triplet if it is above the least item before it
// and below the greatest after it.
// Time O(n), extra space O(n).

impl Solution {
    pub fn increasing_triplet(nums: Vec<i32>) -> bool {
        let mut greatest_from = nums.clone();
        for index in (1..nums.len()).rev() {
            greatest_from[index - 1] = greatest_from[index - 1].max(greatest_from[index]);
        }
        let mut least = i32::MAX;
        nums.into_iter().zip(greatest_from).any(|(value, greatest)| {
            least = least.min(value);
            least < value && value < greatest
        })
    }
}
