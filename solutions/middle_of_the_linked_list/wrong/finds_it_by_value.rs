// expect: wrong-answer
// Returns the first node that has the middle node's value.

impl Solution {
    pub fn middle_node(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let value = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).nth(length / 2)?.val;
        while head.as_ref()?.val != value {
            head = head?.next;
        }
        head
    }
}
