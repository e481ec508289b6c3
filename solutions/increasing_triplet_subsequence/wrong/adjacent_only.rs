// expect: wrong-answer
// Looks only at three adjacent items.

impl Solution {
    pub fn increasing_triplet(nums: Vec<i32>) -> bool {
        nums.windows(3).any(|three| three[0] < three[1] && three[1] < three[2])
    }
}
