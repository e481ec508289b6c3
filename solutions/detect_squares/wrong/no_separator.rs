// expect: wrong-answer
// Counts the copies of each point under a key of its two coordinates as text.
// Nothing separates them, so (1, 23) is counted as a copy of (12, 3).

use std::collections::HashMap;

#[derive(Default)]
struct DetectSquares {
    points: Vec<(i32, i32)>,
    copies: HashMap<String, i32>,
}

impl DetectSquares {
    fn new() -> Self {
        Self::default()
    }

    fn add(&mut self, point: Vec<i32>) {
        self.points.push((point[0], point[1]));
        *self.copies.entry(format!("{}{}", point[0], point[1])).or_insert(0) += 1;
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let copies_at = |x: i32, y: i32| self.copies.get(&format!("{x}{y}")).copied().unwrap_or(0);
        let mut squares = 0;
        for &(far_x, far_y) in &self.points {
            if far_x != x && (far_x - x).abs() == (far_y - y).abs() {
                squares += copies_at(x, far_y) * copies_at(far_x, y);
            }
        }
        squares
    }
}
