// Go through the balloons by end. Shoot at the end of each one that the last
// arrow missed, which is as far right as an arrow for it can be.
// Time O(n log n), extra space O(1) besides the sort.

impl Solution {
    pub fn find_min_arrow_shots(mut points: Vec<Vec<i32>>) -> i32 {
        points.sort_unstable_by_key(|balloon| balloon[1]);
        let (mut arrows, mut shot) = (1, points[0][1]);
        for balloon in &points {
            if balloon[0] > shot {
                arrows += 1;
                shot = balloon[1];
            }
        }
        arrows
    }
}
