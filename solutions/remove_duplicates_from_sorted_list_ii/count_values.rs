// Count how often each value occurs, and build a list of those that occur once.
// Time O(n), extra space O(n).

use std::collections::HashMap;

impl Solution {
    pub fn delete_duplicates(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let values: Vec<i32> =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect();
        let mut counts = HashMap::new();
        for &value in &values {
            *counts.entry(value).or_insert(0) += 1;
        }
        values
            .into_iter()
            .rev()
            .filter(|value| counts[value] == 1)
            .fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
