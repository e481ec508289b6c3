// Cut off the second half, reverse it, and put one of its nodes after each node
// of the first half.
// Time O(n), extra space O(1).

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut middle = &mut *head;
        for _ in 0..length.div_ceil(2) {
            middle = &mut middle.as_mut().unwrap().next;
        }
        let (mut rest, mut reversed) = (middle.take(), None);
        while let Some(mut node) = rest {
            rest = std::mem::replace(&mut node.next, reversed);
            reversed = Some(node);
        }
        let mut link = head;
        while let Some(mut node) = reversed {
            let front = link.as_mut().unwrap();
            reversed = std::mem::replace(&mut node.next, front.next.take());
            link = &mut front.next.insert(node).next;
        }
    }
}
