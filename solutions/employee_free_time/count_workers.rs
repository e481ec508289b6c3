// Note by how much the number of people at work changes at each time, and go
// through the times in order. A gap runs from a time that leaves nobody at work
// to the next time. Shifts that touch cancel out, so no gap is empty.
// Time O(n log n), space O(n), for n intervals in all.

use std::collections::BTreeMap;

impl Solution {
    pub fn employee_free_time(schedule: Vec<Vec<Interval>>) -> Vec<Interval> {
        let mut changes = BTreeMap::new();
        for shift in schedule.iter().flatten() {
            *changes.entry(shift.start).or_insert(0) += 1;
            *changes.entry(shift.end).or_insert(0) -= 1;
        }
        let mut gaps = Vec::new();
        let mut at_work = 0;
        let mut free_since = None;
        for (time, change) in changes {
            if let Some(start) = free_since {
                gaps.push(Interval::new(start, time));
            }
            at_work += change;
            free_since = if at_work == 0 { Some(time) } else { None };
        }
        gaps
    }
}
