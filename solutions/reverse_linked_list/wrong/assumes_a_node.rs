// expect: runtime-error
// Starts from the first node without checking that there is one.

impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut first = head.unwrap();
        head = first.next.take();
        let mut reversed = Some(first);
        while let Some(mut node) = head {
            head = node.next;
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}
