// expect: wrong-answer
// Stops one pair short of the end of the sorted list.

impl Solution {
    pub fn contains_duplicate(mut nums: Vec<i32>) -> bool {
        nums.sort_unstable();
        nums[..nums.len() - 1].windows(2).any(|pair| pair[0] == pair[1])
    }
}
