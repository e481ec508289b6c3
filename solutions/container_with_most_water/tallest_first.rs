// Take the walls from tallest to lowest. The best partner of each is the farthest one taken so
// far.
// Time O(n log n), space O(n).

use std::cmp::Reverse;

impl Solution {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let mut order: Vec<usize> = (0..height.len()).collect();
        order.sort_unstable_by_key(|&index| Reverse(height[index]));
        let (mut first, mut last, mut most) = (order[0], order[0], 0);
        for index in order {
            first = first.min(index);
            last = last.max(index);
            let width = (index - first).max(last - index);
            most = most.max(height[index] * width as i32);
        }
        most
    }
}
