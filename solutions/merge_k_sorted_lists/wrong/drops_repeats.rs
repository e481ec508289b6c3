// expect: wrong-answer
// Collects the values in a set, which loses repeats.

use std::collections::BTreeSet;

impl Solution {
    pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let values: BTreeSet<i32> = lists
            .iter()
            .flat_map(|list| std::iter::successors(list.as_deref(), |node| node.next.as_deref()).map(|node| node.val))
            .collect();
        values.into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
