// expect: time-limit
// Adds up afresh from every start, which is O(n^2) when the stretches are long.

impl Solution {
    pub fn min_sub_array_len(target: i32, nums: Vec<i32>) -> i32 {
        (0..nums.len())
            .filter_map(|start| {
                let mut sum = 0;
                nums[start..].iter().position(|value| {
                    sum += value;
                    sum >= target
                })
            })
            .min()
            .map_or(0, |last| last as i32 + 1)
    }
}
