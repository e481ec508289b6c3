// expect: wrong-answer
// Lets a number into the heap when it is there already.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

struct SmallestInfiniteSet {
    boundary: i32,
    heap: BinaryHeap<Reverse<i32>>,
}

impl SmallestInfiniteSet {
    fn new() -> Self {
        Self { boundary: 1, heap: BinaryHeap::new() }
    }

    fn pop_smallest(&mut self) -> i32 {
        if let Some(Reverse(number)) = self.heap.pop() {
            return number;
        }
        self.boundary += 1;
        self.boundary - 1
    }

    fn add_back(&mut self, num: i32) {
        if num < self.boundary {
            self.heap.push(Reverse(num));
        }
    }
}
