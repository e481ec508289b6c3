// The prefix sums rise, so for each start a binary search finds the first end
// that adds enough.
// Time O(n log n), extra space O(n).

impl Solution {
    pub fn min_sub_array_len(target: i32, nums: Vec<i32>) -> i32 {
        let mut prefix = vec![0; nums.len() + 1];
        for (index, value) in nums.iter().enumerate() {
            prefix[index + 1] = prefix[index] + value;
        }
        (0..nums.len())
            .filter_map(|start| {
                let end = prefix.partition_point(|&sum| sum - prefix[start] < target);
                (end < prefix.len()).then_some((end - start) as i32)
            })
            .min()
            .unwrap_or(0)
    }
}
