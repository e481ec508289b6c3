// Cut the list in the middle and reverse the back half. Twins then stand side by side.
// Time O(n), extra space O(1).

impl Solution {
    pub fn pair_sum(mut head: Option<Box<ListNode>>) -> i32 {
        let half = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count() / 2;
        let mut middle = &mut head;
        for _ in 0..half {
            middle = &mut middle.as_mut().expect("half of the length is within the list").next;
        }
        let (mut rest, mut back) = (middle.take(), None);
        while let Some(mut node) = rest {
            rest = std::mem::replace(&mut node.next, back);
            back = Some(node);
        }
        let mut greatest = 0;
        while let (Some(node), Some(twin)) = (head, back) {
            greatest = greatest.max(node.val + twin.val);
            (head, back) = (node.next, twin.next);
        }
        greatest
    }
}
