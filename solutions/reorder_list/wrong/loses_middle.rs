// expect: wrong-answer
// Takes nodes only in pairs, and loses the middle one.

use std::collections::VecDeque;

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let mut nodes = VecDeque::new();
        while let Some(mut node) = head.take() {
            *head = node.next.take();
            nodes.push_back(node);
        }
        if nodes.len() % 2 == 1 {
            nodes.remove(nodes.len() / 2);
        }
        let (mut tail, mut from_front) = (head, true);
        while let Some(node) = if from_front { nodes.pop_front() } else { nodes.pop_back() } {
            tail = &mut tail.insert(node).next;
            from_front = !from_front;
        }
    }
}
