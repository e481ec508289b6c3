// Swap the first pair, and hang the swapped rest of the list behind it.
// Time O(n), extra space O(n).

impl Solution {
    pub fn swap_pairs(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut first = head?;
        let Some(mut second) = first.next.take() else { return Some(first) };
        first.next = Self::swap_pairs(second.next.take());
        second.next = Some(first);
        Some(second)
    }
}
