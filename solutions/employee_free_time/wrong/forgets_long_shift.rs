// expect: wrong-answer
// Keeps the end of the last shift, though an earlier one may end later.

impl Solution {
    pub fn employee_free_time(schedule: Vec<Vec<Interval>>) -> Vec<Interval> {
        let mut shifts = schedule.concat();
        shifts.sort_by_key(|shift| shift.start);
        let mut gaps = Vec::new();
        let mut busy_until = shifts[0].end;
        for shift in shifts {
            if shift.start > busy_until {
                gaps.push(Interval::new(busy_until, shift.start));
            }
            busy_until = shift.end;
        }
        gaps
    }
}
