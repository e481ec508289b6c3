// expect: wrong-answer
// Removes the first node that has the middle node's value.

impl Solution {
    pub fn delete_middle(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut nodes = Vec::new();
        while let Some(mut node) = head {
            head = node.next.take();
            nodes.push(node);
        }
        let value = nodes[nodes.len() / 2].val;
        nodes.remove(nodes.iter().position(|node| node.val == value)?);
        nodes.into_iter().rev().fold(None, |next, mut node| {
            node.next = next;
            Some(node)
        })
    }
}
