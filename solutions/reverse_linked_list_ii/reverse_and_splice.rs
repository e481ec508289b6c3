// Walk to the link that leads into the stretch, and reverse the stretch node by node. Its old first
// node is then its last, and leads on to the rest.
// Time O(n), extra space O(1).

impl Solution {
    pub fn reverse_between(mut head: Option<Box<ListNode>>, left: i32, right: i32) -> Option<Box<ListNode>> {
        let mut link = &mut head;
        for _ in 1..left {
            link = &mut link.as_mut()?.next;
        }
        let mut rest = link.take();
        for _ in left..=right {
            let mut node = rest?;
            rest = std::mem::replace(&mut node.next, link.take());
            *link = Some(node);
        }
        // A box has one owner, so the end of the stretch is found by walking to it.
        while let Some(node) = link {
            link = &mut node.next;
        }
        *link = rest;
        head
    }
}
