// expect: wrong-answer
// Follows one cycle, which misses items when k and the length share a factor.

impl Solution {
    pub fn rotate(nums: &mut Vec<i32>, k: i32) {
        let (mut place, mut carried) = (0, nums[0]);
        for _ in 0..nums.len() {
            place = (place + k as usize) % nums.len();
            std::mem::swap(&mut carried, &mut nums[place]);
        }
    }
}
