// expect: wrong-answer
// Drops at most one ended interval for each query.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_interval(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        let mut spans: Vec<_> = intervals.iter().map(|interval| (interval[0], interval[1])).collect();
        spans.sort_unstable();
        let mut upcoming = spans.into_iter().peekable();
        let mut order: Vec<usize> = (0..queries.len()).collect();
        order.sort_unstable_by_key(|&index| queries[index]);
        let mut begun = BinaryHeap::new();
        let mut sizes = vec![-1; queries.len()];
        for index in order {
            let query = queries[index];
            while let Some((left, right)) = upcoming.next_if(|&(left, _)| left <= query) {
                begun.push(Reverse((right - left + 1, right)));
            }
            if begun.peek().is_some_and(|&Reverse((_, right))| right < query) {
                begun.pop();
            }
            if let Some(&Reverse((size, _))) = begun.peek() {
                sizes[index] = size;
            }
        }
        sizes
    }
}
