// Read the values in order and build a new list backwards: each value goes in
// front of those read before it.
// Time O(n), extra space O(n) for the copy.

impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        std::iter::successors(head.as_deref(), |node| node.next.as_deref())
            .map(|node| node.val)
            .fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
