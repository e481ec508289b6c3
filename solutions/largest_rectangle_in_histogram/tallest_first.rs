// Add the bars from tallest to shortest, joining each to the runs beside it.
// The new bar is the shortest of its run. Both ends of a run hold its width.
// Time O(n log n), extra space O(n).

use std::cmp::Reverse;

impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut order: Vec<usize> = (1..=heights.len()).collect();
        order.sort_unstable_by_key(|&place| Reverse(heights[place - 1]));
        let mut widths = vec![0; heights.len() + 2];
        let mut best = 0;
        for place in order {
            let (left, right) = (widths[place - 1], widths[place + 1]);
            let width = left + 1 + right;
            widths[place - left] = width;
            widths[place + right] = width;
            best = best.max(heights[place - 1] * width as i32);
        }
        best
    }
}
