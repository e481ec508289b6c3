// In order of end, the most that can be kept among the first i intervals either
// skips the last or adds it to the best of those that end by its start.
// Time O(n log n), extra space O(n).

impl Solution {
    pub fn erase_overlap_intervals(intervals: Vec<Vec<i32>>) -> i32 {
        let mut spans: Vec<_> = intervals.iter().map(|interval| (interval[1], interval[0])).collect();
        spans.sort_unstable();
        let mut kept = vec![0; spans.len() + 1];
        for (index, &(_, start)) in spans.iter().enumerate() {
            let before = spans.partition_point(|&(end, _)| end <= start);
            kept[index + 1] = kept[index].max(kept[before] + 1);
        }
        spans.len() as i32 - kept[spans.len()]
    }
}
