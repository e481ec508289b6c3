// expect: wrong-answer
// Returns nothing for a last node that has no partner.

impl Solution {
    pub fn swap_pairs(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut first = head?;
        let mut second = first.next.take()?;
        first.next = Self::swap_pairs(second.next.take());
        second.next = Some(first);
        Some(second)
    }
}
