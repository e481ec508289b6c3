// expect: runtime-error
// Assumes that there is at least one list.

use std::collections::VecDeque;

impl Solution {
    pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut queue = VecDeque::from(lists);
        while queue.len() > 1 {
            let merged = Self::merge(queue.pop_front().flatten(), queue.pop_front().flatten());
            queue.push_back(merged);
        }
        queue[0].take()
    }

    fn merge(mut first: Option<Box<ListNode>>, mut second: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut merged = None;
        let mut tail = &mut merged;
        while let (Some(a), Some(b)) = (&first, &second) {
            let smaller = if a.val <= b.val { &mut first } else { &mut second };
            let mut node = smaller.take().unwrap();
            *smaller = node.next.take();
            tail = &mut tail.insert(node).next;
        }
        *tail = first.or(second);
        merged
    }
}
