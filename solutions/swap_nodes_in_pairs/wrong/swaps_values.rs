// expect: wrong-answer
// Exchanges the values, and leaves the nodes where they are.

impl Solution {
    pub fn swap_pairs(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut rest = head.as_deref_mut();
        while let Some(ListNode { val, next: Some(second) }) = rest {
            std::mem::swap(val, &mut second.val);
            rest = second.next.as_deref_mut();
        }
        head
    }
}
