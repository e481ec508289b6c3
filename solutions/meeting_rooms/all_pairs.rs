// slow: compares every pair of meetings.
// Two meetings fit if one ends by the time that the other begins.
// Time O(n^2), extra space O(1).

impl Solution {
    pub fn can_attend_meetings(intervals: Vec<Vec<i32>>) -> bool {
        intervals.iter().enumerate().all(|(index, a)| intervals[..index].iter().all(|b| a[1] <= b[0] || b[1] <= a[0]))
    }
}
