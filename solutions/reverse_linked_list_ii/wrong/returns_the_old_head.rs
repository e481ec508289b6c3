// expect: wrong-answer
// Returns the old first node, which has moved to position right if left is 1.

impl Solution {
    pub fn reverse_between(mut head: Option<Box<ListNode>>, left: i32, right: i32) -> Option<Box<ListNode>> {
        let mut nodes = Vec::new();
        while let Some(mut node) = head {
            head = node.next.take();
            nodes.push(node);
        }
        nodes[left as usize - 1..right as usize].reverse();
        nodes.into_iter().skip(if left == 1 { right as usize - 1 } else { 0 }).rev().fold(None, |next, mut node| {
            node.next = next;
            Some(node)
        })
    }
}
