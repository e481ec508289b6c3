// expect: wrong-answer
// Relinks a list of even length. For an odd length it writes the values in the
// right order, and moves no node.

use std::collections::VecDeque;

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let mut values: VecDeque<i32> =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect();
        if values.len() % 2 == 0 {
            return relink_in_pairs(head);
        }
        let (mut link, mut from_front) = (head, true);
        while let Some(node) = link {
            node.val = if from_front { values.pop_front() } else { values.pop_back() }.unwrap();
            from_front = !from_front;
            link = &mut node.next;
        }
    }
}

fn relink_in_pairs(head: &mut Option<Box<ListNode>>) {
    let mut nodes = VecDeque::new();
    while let Some(mut node) = head.take() {
        *head = node.next.take();
        nodes.push_back(node);
    }
    let mut tail = head;
    while let (Some(front), Some(back)) = (nodes.pop_front(), nodes.pop_back()) {
        tail = &mut tail.insert(front).next.insert(back).next;
    }
}
