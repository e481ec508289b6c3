// expect: wrong-answer
// Misses an interval that starts where the new one ends.

impl Solution {
    pub fn insert(mut intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
        let (mut start, mut end) = (new_interval[0], new_interval[1]);
        let first = intervals.partition_point(|interval| interval[1] < start);
        let after = intervals.partition_point(|interval| interval[0] < end);
        if first < after {
            start = start.min(intervals[first][0]);
            end = end.max(intervals[after - 1][1]);
        }
        intervals.splice(first..after, [vec![start, end]]);
        intervals
    }
}
