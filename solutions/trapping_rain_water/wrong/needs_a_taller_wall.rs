// expect: wrong-answer
// Counts a pool only when a wall at least as tall as its left one closes it.

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut peak, mut pool, mut water) = (0, 0, 0);
        for column in height {
            if column >= peak {
                water += pool;
                (peak, pool) = (column, 0);
            } else {
                pool += peak - column;
            }
        }
        water
    }
}
