// expect: time-limit
// Moves every item k times, which is O(n k).

impl Solution {
    pub fn rotate(nums: &mut Vec<i32>, k: i32) {
        let length = nums.len();
        for _ in 0..k {
            let mut carried = nums[0];
            let mut place = 0;
            for _ in 0..length {
                place = (place + 1) % length;
                std::mem::swap(&mut carried, &mut nums[place]);
            }
        }
    }
}
