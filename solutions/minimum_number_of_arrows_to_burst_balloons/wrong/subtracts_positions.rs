// expect: wrong-answer
// Compares two positions by their difference, which can overflow.

impl Solution {
    pub fn find_min_arrow_shots(mut points: Vec<Vec<i32>>) -> i32 {
        points.sort_unstable_by_key(|balloon| balloon[1]);
        let (mut arrows, mut shot) = (1, points[0][1]);
        for balloon in &points {
            if balloon[0] - shot > 0 {
                arrows += 1;
                shot = balloon[1];
            }
        }
        arrows
    }
}
