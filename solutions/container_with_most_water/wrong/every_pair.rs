// expect: time-limit
// Tries every pair of walls, in both orders.

impl Solution {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let mut most = 0;
        for (i, &a) in height.iter().enumerate() {
            for (j, &b) in height.iter().enumerate() {
                most = most.max(a.min(b) as usize * i.abs_diff(j));
            }
        }
        most as i32
    }
}
