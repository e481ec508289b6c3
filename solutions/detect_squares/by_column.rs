// Group the points by x. Another point in the query's column fixes a side, and the square lies to
// its left or right.
// Time O(1) for add and O(n) for count, space O(n).

use std::collections::HashMap;

#[derive(Default)]
struct DetectSquares {
    columns: HashMap<i32, HashMap<i32, i32>>,
}

impl DetectSquares {
    fn new() -> Self {
        Self::default()
    }

    fn add(&mut self, point: Vec<i32>) {
        *self.columns.entry(point[0]).or_default().entry(point[1]).or_insert(0) += 1;
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let mut squares = 0;
        for (&other_y, &copies) in self.columns.get(&x).into_iter().flatten().filter(|&(&other_y, _)| other_y != y) {
            let side = other_y - y;
            for column in [x - side, x + side].iter().filter_map(|far_x| self.columns.get(far_x)) {
                squares += copies * column.get(&y).unwrap_or(&0) * column.get(&other_y).unwrap_or(&0);
            }
        }
        squares
    }
}
