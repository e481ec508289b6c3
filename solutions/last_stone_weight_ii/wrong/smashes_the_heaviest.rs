// expect: wrong-answer
// Always smashes the two heaviest stones, as in Last Stone Weight.

impl Solution {
    pub fn last_stone_weight_ii(stones: Vec<i32>) -> i32 {
        let mut heap = std::collections::BinaryHeap::from(stones);
        while heap.len() > 1 {
            let difference = heap.pop().unwrap() - heap.pop().unwrap();
            heap.push(difference);
        }
        heap.pop().unwrap()
    }
}
