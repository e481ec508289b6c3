// Store the numbers that are missing, and a bound below which all are. A pop counts up from the
// bound to the first number that is present.
// Time O(n) a pop and O(1) an addition, space O(n).

use std::collections::HashSet;

struct SmallestInfiniteSet {
    missing: HashSet<i32>,
    bound: i32,
}

impl SmallestInfiniteSet {
    fn new() -> Self {
        Self { missing: HashSet::new(), bound: 1 }
    }

    fn pop_smallest(&mut self) -> i32 {
        while !self.missing.insert(self.bound) {
            self.bound += 1;
        }
        self.bound
    }

    fn add_back(&mut self, num: i32) {
        self.missing.remove(&num);
        self.bound = self.bound.min(num);
    }
}
