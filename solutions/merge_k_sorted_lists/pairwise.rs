// Merge the two lists at the front of a queue and send the result to the back.
// Each round halves the number of lists.
// Time O(n log k) for n nodes in k lists, extra space O(1).

use std::collections::VecDeque;

impl Solution {
    pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut queue = VecDeque::from(lists);
        while queue.len() > 1 {
            let merged = Self::merge(queue.pop_front().flatten(), queue.pop_front().flatten());
            queue.push_back(merged);
        }
        queue.pop_front().flatten()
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
