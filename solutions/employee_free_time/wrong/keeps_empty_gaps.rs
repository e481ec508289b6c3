// expect: wrong-answer
// Reports a gap of length zero where two shifts touch.

impl Solution {
    pub fn employee_free_time(schedule: Vec<Vec<Interval>>) -> Vec<Interval> {
        let mut shifts = schedule.concat();
        shifts.sort_by_key(|shift| shift.start);
        let mut gaps = Vec::new();
        let mut busy_until = shifts[0].end;
        for shift in shifts {
            if shift.start >= busy_until {
                gaps.push(Interval::new(busy_until, shift.start));
            }
            busy_until = busy_until.max(shift.end);
        }
        gaps
    }
}
