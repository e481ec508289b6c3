// expect: wrong-answer
// Keeps the end of a group's first balloon, though a later one may end sooner.

impl Solution {
    pub fn find_min_arrow_shots(mut points: Vec<Vec<i32>>) -> i32 {
        points.sort_unstable_by_key(|balloon| balloon[0]);
        let (mut groups, mut shared_end) = (1, points[0][1]);
        for balloon in &points {
            if balloon[0] > shared_end {
                groups += 1;
                shared_end = balloon[1];
            }
        }
        groups
    }
}
