// expect: wrong-answer
// Leaves a single node alone, because there is no node before it.

impl Solution {
    pub fn delete_middle(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        if length == 1 {
            return head;
        }
        let mut link = &mut head;
        for _ in 0..length / 2 {
            link = &mut link.as_mut()?.next;
        }
        *link = link.take()?.next;
        head
    }
}
