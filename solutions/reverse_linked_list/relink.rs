// Take nodes off the front of the list, and push each on the front of the
// answer.
// Time O(n), extra space O(1).

impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut reversed = None;
        while let Some(mut node) = head {
            head = node.next;
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}
