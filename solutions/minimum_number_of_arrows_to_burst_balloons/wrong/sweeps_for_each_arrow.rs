// expect: time-limit
// Looks through all the remaining balloons for every arrow, which is O(n^2).

impl Solution {
    pub fn find_min_arrow_shots(mut points: Vec<Vec<i32>>) -> i32 {
        let mut arrows = 0;
        while let Some(shot) = points.iter().map(|balloon| balloon[1]).min() {
            points.retain(|balloon| balloon[0] > shot);
            arrows += 1;
        }
        arrows
    }
}
