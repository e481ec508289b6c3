// expect: time-limit
// Counts zeros afresh from every start, which is O(n^2) when the runs are long.

impl Solution {
    pub fn longest_ones(nums: Vec<i32>, k: i32) -> i32 {
        (0..nums.len())
            .map(|start| {
                let mut zeros = 0;
                nums[start..]
                    .iter()
                    .take_while(|&&value| {
                        zeros += 1 - value;
                        zeros <= k
                    })
                    .count()
            })
            .max()
            .unwrap() as i32
    }
}
