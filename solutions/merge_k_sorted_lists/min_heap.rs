// A heap holds the front value of every list that still has nodes. Move the
// smallest front to the answer, and put its successor in the heap.
// Time O(n log k) for n nodes in k lists, extra space O(k).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut fronts: BinaryHeap<_> =
            lists.iter().enumerate().filter_map(|(index, list)| Some(Reverse((list.as_ref()?.val, index)))).collect();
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
