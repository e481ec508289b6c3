use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn smallest_range(nums: Vec<Vec<i32>>) -> Vec<i32> {
        let mut heap = BinaryHeap::new();
        let mut hi = i32::MIN;
        for (i, row) in nums.iter().enumerate() {
            heap.push(Reverse((row[0], i, 0usize)));
            hi = hi.max(row[0]);
        }
        let mut best = vec![0, 100_001];
        while let Some(Reverse((lo, i, j))) = heap.pop() {
            if hi - lo < best[1] - best[0] {
                best = vec![lo, hi];
            }
            if j + 1 == nums[i].len() {
                break;
            }
            hi = hi.max(nums[i][j + 1]);
            heap.push(Reverse((nums[i][j + 1], i, j + 1)));
        }
        best
    }
}
