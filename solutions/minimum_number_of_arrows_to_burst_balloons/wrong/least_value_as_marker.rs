// expect: wrong-answer
// Uses the least 32-bit value for no arrow yet, though a balloon may start
// there.

impl Solution {
    pub fn find_min_arrow_shots(mut points: Vec<Vec<i32>>) -> i32 {
        points.sort_unstable_by_key(|balloon| balloon[1]);
        let (mut arrows, mut shot) = (0, i32::MIN);
        for balloon in &points {
            if balloon[0] > shot {
                arrows += 1;
                shot = balloon[1];
            }
        }
        arrows
    }
}
