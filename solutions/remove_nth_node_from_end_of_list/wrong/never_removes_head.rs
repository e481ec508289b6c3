// expect: wrong-answer
// Always removes the successor of some node, so the head cannot go.

impl Solution {
    pub fn remove_nth_from_end(mut head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut link = &mut head;
        for _ in 0..(length - n as usize).max(1) {
            link = &mut link.as_mut()?.next;
        }
        *link = link.take()?.next;
        head
    }
}
