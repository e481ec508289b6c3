// expect: wrong-answer
// Does not sort.

impl Solution {
    pub fn can_attend_meetings(intervals: Vec<Vec<i32>>) -> bool {
        intervals.windows(2).all(|pair| pair[0][1] <= pair[1][0])
    }
}
