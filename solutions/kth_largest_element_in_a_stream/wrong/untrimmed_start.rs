// expect: wrong-answer
// Keeps all the starting numbers, and drops only one for each add.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

struct KthLargest {
    k: usize,
    largest: BinaryHeap<Reverse<i32>>,
}

impl KthLargest {
    fn new(k: i32, nums: Vec<i32>) -> Self {
        let mut stream = Self { k: k as usize, largest: BinaryHeap::new() };
        for num in nums {
            stream.largest.push(Reverse(num));
        }
        stream
    }

    fn add(&mut self, val: i32) -> i32 {
        self.largest.push(Reverse(val));
        if self.largest.len() > self.k {
            self.largest.pop();
        }
        self.largest.peek().unwrap().0
    }
}
