// expect: wrong-answer
// Puts values equal to x in the first group.

impl Solution {
    pub fn partition(mut head: Option<Box<ListNode>>, x: i32) -> Option<Box<ListNode>> {
        let (mut small, mut large) = (None, None);
        let (mut small_tail, mut large_tail) = (&mut small, &mut large);
        while let Some(mut node) = head {
            head = node.next.take();
            if node.val <= x {
                small_tail = &mut small_tail.insert(node).next;
            } else {
                large_tail = &mut large_tail.insert(node).next;
            }
        }
        *small_tail = large;
        small
    }
}
