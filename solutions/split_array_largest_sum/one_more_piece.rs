// Keep the least cost of each prefix, and allow one more piece in each round by trying every start
// for the last.
// Time O(k * n^2), extra space O(n).

impl Solution {
    pub fn split_array(nums: Vec<i32>, k: i32) -> i32 {
        let mut sums = vec![0];
        for (index, number) in nums.iter().enumerate() {
            sums.push(sums[index] + number);
        }
        let mut costs = sums.clone();
        for _ in 1..k {
            costs = (0..sums.len())
                .map(|end| (0..end).map(|start| costs[start].max(sums[end] - sums[start])).min().unwrap_or(0))
                .collect();
        }
        costs[nums.len()]
    }
}
