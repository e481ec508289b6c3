// A max-heap holds the lower half and a min-heap the upper half, so the middle
// numbers are on top. The lower half takes the odd one out.
// Time O(log n) to add and O(1) to ask, space O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

struct MedianFinder {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl MedianFinder {
    fn new() -> Self {
        Self { lower: BinaryHeap::new(), upper: BinaryHeap::new() }
    }

    fn add_num(&mut self, num: i32) {
        self.lower.push(num);
        self.upper.extend(self.lower.pop().map(Reverse));
        if self.upper.len() > self.lower.len() {
            self.lower.extend(self.upper.pop().map(|Reverse(least)| least));
        }
    }

    fn find_median(&self) -> f64 {
        let below = *self.lower.peek().unwrap();
        match self.upper.peek() {
            Some(&Reverse(above)) if self.upper.len() == self.lower.len() => f64::from(below + above) / 2.0,
            _ => f64::from(below),
        }
    }
}
