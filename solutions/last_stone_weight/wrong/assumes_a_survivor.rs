// expect: runtime-error
// Assumes that a stone is always left.

use std::collections::BinaryHeap;

impl Solution {
    pub fn last_stone_weight(stones: Vec<i32>) -> i32 {
        let mut heap = BinaryHeap::from(stones);
        while heap.len() > 1 {
            let difference = heap.pop().unwrap() - heap.pop().unwrap();
            if difference > 0 {
                heap.push(difference);
            }
        }
        heap.pop().unwrap()
    }
}
