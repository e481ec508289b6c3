// expect: wrong-answer
// Goes through the shifts by their ends, so it reports a gap before it meets
// the long shift that covers it.

impl Solution {
    pub fn employee_free_time(schedule: Vec<Vec<Interval>>) -> Vec<Interval> {
        let mut shifts = schedule.concat();
        shifts.sort_by_key(|shift| shift.end);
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
