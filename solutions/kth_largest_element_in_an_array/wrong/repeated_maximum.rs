// expect: time-limit
// Searches for the largest value and removes it, k times.

impl Solution {
    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        let mut largest = 0;
        for _ in 0..k {
            let place = (0..nums.len()).max_by_key(|&place| nums[place]).unwrap();
            largest = nums.remove(place);
        }
        largest
    }
}
