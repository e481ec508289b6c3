// Mistake: The sort key is the start times 10000 plus the end, which overflows and mixes the two.
// Breaks on: Late meetings whose keys wrap around.

impl Solution {
    pub fn can_attend_meetings(mut intervals: Vec<Vec<i32>>) -> bool {
        intervals.sort_by_key(|m| m[0] * 10000 + m[1]);
        intervals.windows(2).all(|w| w[0][1] <= w[1][0])
    }
}
