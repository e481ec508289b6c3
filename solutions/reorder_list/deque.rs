// Detach every node into a deque, then take them from its two ends in turn.
// Time O(n), extra space O(n).

use std::collections::VecDeque;

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let mut nodes = VecDeque::new();
        while let Some(mut node) = head.take() {
            *head = node.next.take();
            nodes.push_back(node);
        }
        let (mut tail, mut from_front) = (head, true);
        while let Some(node) = if from_front { nodes.pop_front() } else { nodes.pop_back() } {
            tail = &mut tail.insert(node).next;
            from_front = !from_front;
        }
    }
}
