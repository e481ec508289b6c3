// Detach the nodes into a vector, reverse each full chunk, and link them again.
// Time O(n), extra space O(n).

impl Solution {
    pub fn reverse_k_group(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let mut nodes = Vec::new();
        while let Some(mut node) = head {
            head = node.next.take();
            nodes.push(node);
        }
        for block in nodes.chunks_exact_mut(k as usize) {
            block.reverse();
        }
        nodes.into_iter().rev().fold(None, |next, mut node| {
            node.next = next;
            Some(node)
        })
    }
}
