// expect: wrong-answer
// Keeps the returned numbers on a stack, and not in order.

use std::collections::HashSet;

struct SmallestInfiniteSet {
    boundary: i32,
    stack: Vec<i32>,
    returned: HashSet<i32>,
}

impl SmallestInfiniteSet {
    fn new() -> Self {
        Self { boundary: 1, stack: Vec::new(), returned: HashSet::new() }
    }

    fn pop_smallest(&mut self) -> i32 {
        if let Some(number) = self.stack.pop() {
            self.returned.remove(&number);
            return number;
        }
        self.boundary += 1;
        self.boundary - 1
    }

    fn add_back(&mut self, num: i32) {
        if num < self.boundary && self.returned.insert(num) {
            self.stack.push(num);
        }
    }
}
