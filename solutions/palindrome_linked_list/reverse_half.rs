// Cut the list in the middle and reverse the back half. Both halves can then be read from the
// outside in.
// Time O(n), extra space O(1).

impl Solution {
    pub fn is_palindrome(mut head: Option<Box<ListNode>>) -> bool {
        let half = Self::values(&head).count() / 2;
        let mut middle = &mut head;
        for _ in 0..half {
            middle = &mut middle.as_mut().expect("half of the length is within the list").next;
        }
        let (mut rest, mut back) = (middle.take(), None);
        while let Some(mut node) = rest {
            rest = std::mem::replace(&mut node.next, back);
            back = Some(node);
        }
        // Each pair is freed once it is compared, since dropping a long list whole would recurse.
        let mut is_mirrored = true;
        while let (Some(first), Some(last)) = (head, back) {
            is_mirrored &= first.val == last.val;
            (head, back) = (first.next, last.next);
        }
        is_mirrored
    }

    fn values(head: &Option<Box<ListNode>>) -> impl Iterator<Item = i32> + '_ {
        std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val)
    }
}
