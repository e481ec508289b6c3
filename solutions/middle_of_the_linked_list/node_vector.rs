// Collect a reference to every node, so that the middle one can be found by its index, and copy it.
// Time O(n), extra space O(n).

impl Solution {
    pub fn middle_node(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let nodes: Vec<&ListNode> = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).collect();
        Some(Box::new(nodes[nodes.len() / 2].clone()))
    }
}
