// The slow pointer takes one step for every two of the fast one, and so ends in the middle. The fast
// one borrows the list and the slow one owns it, so in Rust they run one after the other.
// Time O(n), extra space O(1).

impl Solution {
    pub fn middle_node(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut fast, mut rounds) = (&head, 0);
        while let Some(second) = fast.as_ref().and_then(|node| node.next.as_ref()) {
            fast = &second.next;
            rounds += 1;
        }
        let mut slow = head;
        for _ in 0..rounds {
            slow = slow?.next;
        }
        slow
    }
}
