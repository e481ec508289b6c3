// Count the copies of each point. A stored point on a diagonal of the query fixes the other two
// corners.
// Time O(1) for add and O(n) for count, space O(n).

use std::collections::HashMap;

#[derive(Default)]
struct DetectSquares {
    copies: HashMap<(i32, i32), i32>,
}

impl DetectSquares {
    fn new() -> Self {
        Self::default()
    }

    fn add(&mut self, point: Vec<i32>) {
        *self.copies.entry((point[0], point[1])).or_insert(0) += 1;
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let copies_at = |corner| self.copies.get(&corner).copied().unwrap_or(0);
        let mut squares = 0;
        for (&(far_x, far_y), &copies) in &self.copies {
            if far_x != x && (far_x - x).abs() == (far_y - y).abs() {
                squares += copies * copies_at((x, far_y)) * copies_at((far_x, y));
            }
        }
        squares
    }
}
