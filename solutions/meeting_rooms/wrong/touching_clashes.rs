// expect: wrong-answer
// Rejects meetings that are back to back.

impl Solution {
    pub fn can_attend_meetings(mut intervals: Vec<Vec<i32>>) -> bool {
        intervals.sort_unstable();
        intervals.windows(2).all(|pair| pair[0][1] < pair[1][0])
    }
}
