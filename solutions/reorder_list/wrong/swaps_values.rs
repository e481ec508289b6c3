// expect: wrong-answer
// Writes the values in the right order, and moves no node.

use std::collections::VecDeque;

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let nodes = std::iter::successors(head.as_deref(), |node| node.next.as_deref());
        let mut values: VecDeque<i32> = nodes.map(|node| node.val).collect();
        let (mut link, mut from_front) = (head, true);
        while let Some(node) = link {
            node.val = if from_front { values.pop_front() } else { values.pop_back() }.unwrap();
            from_front = !from_front;
            link = &mut node.next;
        }
    }
}
