// Sweep over starts and ends, starts first at a tie, counting the open
// intervals. A merged interval lasts while the count is above zero.
// Time O(n log n), extra space O(n).

impl Solution {
    pub fn merge(intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut events: Vec<_> =
            intervals.iter().flat_map(|interval| [(interval[0], false), (interval[1], true)]).collect();
        events.sort_unstable();
        let (mut merged, mut open, mut start) = (Vec::new(), 0, 0);
        for (point, is_end) in events {
            if open == 0 {
                start = point;
            }
            open += if is_end { -1 } else { 1 };
            if open == 0 {
                merged.push(vec![start, point]);
            }
        }
        merged
    }
}
