// Take the intervals from smallest to largest. Each answers the queries in its
// range that are still open, and removes them from an ordered set.
// Time O(n log n) for n intervals and queries, extra space O(n).

use std::collections::BTreeSet;

impl Solution {
    pub fn min_interval(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        intervals.sort_by_cached_key(|interval| interval[1] - interval[0]);
        let mut open: BTreeSet<(i32, usize)> = queries.iter().copied().zip(0..).collect();
        let mut sizes = vec![-1; queries.len()];
        for interval in intervals {
            let (left, right) = (interval[0], interval[1]);
            while let Some(&(query, index)) = open.range((left, 0)..(right + 1, 0)).next() {
                sizes[index] = right - left + 1;
                open.remove(&(query, index));
            }
        }
        sizes
    }
}
