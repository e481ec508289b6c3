// expect: wrong-answer
// Returns nothing for a list with fewer than two nodes.

impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        head.as_ref()?.next.as_ref()?;
        let mut reversed = None;
        while let Some(mut node) = head {
            head = node.next;
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}
