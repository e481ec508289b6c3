// Detach the nodes into a vector, rotate that, and link them again.
// Time O(n), extra space O(n).

impl Solution {
    pub fn rotate_right(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let mut nodes = Vec::new();
        while let Some(mut node) = head {
            head = node.next.take();
            nodes.push(node);
        }
        let moved = (k as usize).checked_rem(nodes.len())?;
        nodes.rotate_right(moved);
        nodes.into_iter().rev().fold(None, |next, mut node| {
            node.next = next;
            Some(node)
        })
    }
}
