// expect: runtime-error
// Tests only the fast pointer's link, although on an even length the pointer itself runs off the
// end.

impl Solution {
    pub fn middle_node(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut slow, mut fast) = (&head, &head);
        while let Some(second) = &fast.as_ref().unwrap().next {
            fast = &second.next;
            slow = &slow.as_ref()?.next;
        }
        slow.clone()
    }
}
