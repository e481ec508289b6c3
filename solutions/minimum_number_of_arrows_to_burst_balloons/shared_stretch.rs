// Go through the balloons by start, and keep the end of the stretch that the
// current group shares. A balloon that starts beyond it opens a new group.
// Time O(n log n), extra space O(1) besides the sort.

impl Solution {
    pub fn find_min_arrow_shots(mut points: Vec<Vec<i32>>) -> i32 {
        points.sort_unstable_by_key(|balloon| balloon[0]);
        let (mut groups, mut shared_end) = (1, i32::MAX);
        for balloon in &points {
            if balloon[0] > shared_end {
                groups += 1;
                shared_end = balloon[1];
            } else {
                shared_end = shared_end.min(balloon[1]);
            }
        }
        groups
    }
}
