// expect: wrong-answer
// Keeps one node for each value, as a sorted set does.

impl Solution {
    pub fn sort_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut nodes = Vec::new();
        while let Some(mut node) = head {
            head = node.next.take();
            nodes.push(node);
        }
        nodes.sort_unstable_by_key(|node| node.val);
        nodes.dedup_by_key(|node| node.val);
        nodes.into_iter().rev().fold(None, |next, mut node| {
            node.next = next;
            Some(node)
        })
    }
}
