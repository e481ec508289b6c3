// expect: time-limit
// Walks from the head to the partner of every node, which is O(n^2).

impl Solution {
    pub fn is_palindrome(head: Option<Box<ListNode>>) -> bool {
        let values = || std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val);
        let length = values().count();
        values().take(length / 2).enumerate().all(|(index, value)| values().nth(length - 1 - index) == Some(value))
    }
}
