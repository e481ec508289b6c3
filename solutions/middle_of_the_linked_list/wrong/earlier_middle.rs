// expect: wrong-answer
// Returns the earlier of two middle nodes.

impl Solution {
    pub fn middle_node(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        for _ in 0..(length - 1) / 2 {
            head = head?.next;
        }
        head
    }
}
