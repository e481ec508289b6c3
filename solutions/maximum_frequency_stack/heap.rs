// Rank each item by which copy of its value it is, and then by when it came. A heap gives up the
// highest rank.
// Time O(log n) a call, space O(n).

use std::collections::{BinaryHeap, HashMap};

struct FreqStack {
    counts: HashMap<i32, usize>,
    heap: BinaryHeap<(usize, usize, i32)>,
    clock: usize,
}

impl FreqStack {
    fn new() -> Self {
        Self { counts: HashMap::new(), heap: BinaryHeap::new(), clock: 0 }
    }

    fn push(&mut self, val: i32) {
        let count = self.counts.entry(val).or_insert(0);
        *count += 1;
        self.clock += 1;
        self.heap.push((*count, self.clock, val));
    }

    fn pop(&mut self) -> i32 {
        let (count, _, val) = self.heap.pop().unwrap();
        self.counts.insert(val, count - 1);
        val
    }
}
