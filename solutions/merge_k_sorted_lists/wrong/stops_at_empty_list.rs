// expect: wrong-answer
// Stops collecting fronts at the first empty list.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut fronts: BinaryHeap<_> =
            lists.iter().enumerate().map_while(|(index, list)| Some(Reverse((list.as_ref()?.val, index)))).collect();
        let mut merged = None;
        let mut tail = &mut merged;
        while let Some(Reverse((_, index))) = fronts.pop() {
            let mut node = lists[index].take().unwrap();
            lists[index] = node.next.take();
            if let Some(next) = &lists[index] {
                fronts.push(Reverse((next.val, index)));
            }
            tail = &mut tail.insert(node).next;
        }
        merged
    }
}
