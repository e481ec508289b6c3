// Carry each item straight to its place, and pick up the one that was there. When that comes back
// to its start, begin again one place on, until all have moved.
// Time O(n), extra space O(1).

impl Solution {
    pub fn rotate(nums: &mut Vec<i32>, k: i32) {
        let (mut start, mut moved) = (0, 0);
        while moved < nums.len() {
            let (mut place, mut carried) = (start, nums[start]);
            loop {
                place = (place + k as usize) % nums.len();
                std::mem::swap(&mut carried, &mut nums[place]);
                moved += 1;
                if place == start {
                    break;
                }
            }
            start += 1;
        }
    }
}
