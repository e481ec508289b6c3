// In order of start, each meeting must end by the time that the next begins.
// Time O(n log n), extra space O(1).

impl Solution {
    pub fn can_attend_meetings(mut intervals: Vec<Vec<i32>>) -> bool {
        intervals.sort_unstable();
        intervals.windows(2).all(|pair| pair[0][1] <= pair[1][0])
    }
}
