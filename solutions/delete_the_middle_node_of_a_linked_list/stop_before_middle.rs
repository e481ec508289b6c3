// Walk to the link that leads to the middle node, and point it past that node. Safe Rust cannot
// keep a fast pointer in a list that it changes, so the nodes are counted first.
// Time O(n), extra space O(1).

impl Solution {
    pub fn delete_middle(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut link = &mut head;
        for _ in 0..length / 2 {
            link = &mut link.as_mut()?.next;
        }
        *link = link.take()?.next;
        head
    }
}
