// For each pair, search the later values for the ideal third. The best real one is just before or
// just after that place.
// Time O(n^2 log n), extra space O(1) besides the sort.

impl Solution {
    pub fn three_sum_closest(mut nums: Vec<i32>, target: i32) -> i32 {
        nums.sort_unstable();
        let mut nearest = nums[0] + nums[1] + nums[2];
        for second in 1..nums.len() - 1 {
            let later = &nums[second + 1..];
            for first in 0..second {
                let pair = nums[first] + nums[second];
                let place = later.partition_point(|&third| pair + third < target);
                for third in later.iter().skip(place.saturating_sub(1)).take(2) {
                    if (pair + third - target).abs() < (nearest - target).abs() {
                        nearest = pair + third;
                    }
                }
            }
        }
        nearest
    }
}
