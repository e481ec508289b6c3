// expect: wrong-answer
// Removes the earlier of two central nodes.

impl Solution {
    pub fn delete_middle(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut link = &mut head;
        for _ in 0..(length - 1) / 2 {
            link = &mut link.as_mut()?.next;
        }
        *link = link.take()?.next;
        head
    }
}
