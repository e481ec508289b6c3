// expect: time-limit
// Quicksort around the first node, which splits off only that node from a sorted list: O(n^2).

impl Solution {
    pub fn sort_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        Self::sort_onto(head, None)
    }

    fn sort_onto(head: Option<Box<ListNode>>, after: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let Some(mut pivot) = head else { return after };
        let (mut small, mut large) = (None, None);
        let (mut small_tail, mut large_tail) = (&mut small, &mut large);
        let mut rest = pivot.next.take();
        while let Some(mut node) = rest {
            rest = node.next.take();
            if node.val < pivot.val {
                small_tail = &mut small_tail.insert(node).next;
            } else {
                large_tail = &mut large_tail.insert(node).next;
            }
        }
        pivot.next = Self::sort_onto(large, after);
        Self::sort_onto(small, Some(pivot))
    }
}
