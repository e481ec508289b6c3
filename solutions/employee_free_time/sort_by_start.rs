// Sort everyone's intervals by start. A gap lies between the latest end so far and
// a start that comes after it.
// Time O(n log n), extra space O(n).

impl Solution {
    pub fn employee_free_time(schedule: Vec<Vec<Interval>>) -> Vec<Interval> {
        let mut shifts = schedule.concat();
        shifts.sort_unstable_by_key(|shift| shift.start);
        let mut gaps = Vec::new();
        let mut busy_until = shifts[0].end;
        for shift in shifts {
            if shift.start > busy_until {
                gaps.push(Interval::new(busy_until, shift.start));
            }
            busy_until = busy_until.max(shift.end);
        }
        gaps
    }
}
