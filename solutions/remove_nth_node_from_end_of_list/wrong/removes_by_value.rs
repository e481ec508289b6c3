// expect: wrong-answer
// Finds the value, then removes the first node that holds it.

impl Solution {
    pub fn remove_nth_from_end(mut head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let value = std::iter::successors(head.as_deref(), |node| node.next.as_deref())
            .map(|node| node.val)
            .nth(length - n as usize)?;
        let mut link = &mut head;
        while link.as_ref()?.val != value {
            link = &mut link.as_mut()?.next;
        }
        *link = link.take()?.next;
        head
    }
}
