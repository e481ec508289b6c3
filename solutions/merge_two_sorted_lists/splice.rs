// Move the smaller front node to the tail of the answer until one list runs
// out, then attach the other.
// Time O(n), extra space O(1).

impl Solution {
    pub fn merge_two_lists(
        mut list1: Option<Box<ListNode>>,
        mut list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut merged = None;
        let mut tail = &mut merged;
        while let (Some(first), Some(second)) = (&list1, &list2) {
            let smaller = if first.val <= second.val { &mut list1 } else { &mut list2 };
            let mut node = smaller.take().unwrap();
            *smaller = node.next.take();
            tail = &mut tail.insert(node).next;
        }
        *tail = list1.or(list2);
        merged
    }
}
