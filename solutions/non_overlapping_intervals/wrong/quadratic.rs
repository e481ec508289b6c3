// expect: time-limit
// Scans all earlier intervals for each one.

impl Solution {
    pub fn erase_overlap_intervals(intervals: Vec<Vec<i32>>) -> i32 {
        let mut spans: Vec<_> = intervals.iter().map(|interval| (interval[1], interval[0])).collect();
        spans.sort_unstable();
        let mut kept = vec![0; spans.len() + 1];
        for (index, &(_, start)) in spans.iter().enumerate() {
            let before = (0..index)
                .filter(|&other| spans[other].0 <= start)
                .max_by_key(|&other| kept[other + 1])
                .map_or(0, |other| other + 1);
            kept[index + 1] = kept[index].max(kept[before] + 1);
        }
        spans.len() as i32 - kept[spans.len()]
    }
}
