// Note by how much the number of meetings changes at each time, and find the
// peak of the running total.
// Time O(n log n), extra space O(n).

use std::collections::BTreeMap;

impl Solution {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        let mut changes = BTreeMap::new();
        for meeting in intervals {
            *changes.entry(meeting[0]).or_insert(0) += 1;
            *changes.entry(meeting[1]).or_insert(0) -= 1;
        }
        let (mut busy, mut peak) = (0, 0);
        for change in changes.into_values() {
            busy += change;
            peak = peak.max(busy);
        }
        peak
    }
}
