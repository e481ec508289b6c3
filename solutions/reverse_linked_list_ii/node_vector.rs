// Detach the nodes into a vector, reverse a slice of it, and link them again.
// Time O(n), extra space O(n).

impl Solution {
    pub fn reverse_between(mut head: Option<Box<ListNode>>, left: i32, right: i32) -> Option<Box<ListNode>> {
        let mut nodes = Vec::new();
        while let Some(mut node) = head {
            head = node.next.take();
            nodes.push(node);
        }
        nodes[left as usize - 1..right as usize].reverse();
        nodes.into_iter().rev().fold(None, |next, mut node| {
            node.next = next;
            Some(node)
        })
    }
}
