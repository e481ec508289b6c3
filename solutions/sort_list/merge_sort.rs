// Cut the list in the middle, sort both halves, and merge them by relinking.
// Time O(n log n), extra space O(log n).

impl Solution {
    pub fn sort_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        if length < 2 {
            return head;
        }
        let mut middle = &mut head;
        for _ in 0..length / 2 {
            middle = &mut middle.as_mut()?.next;
        }
        let back = middle.take();
        Self::merge(Self::sort_list(head), Self::sort_list(back))
    }

    fn merge(mut first: Option<Box<ListNode>>, mut second: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut merged = None;
        let mut tail = &mut merged;
        while let (Some(one), Some(other)) = (&first, &second) {
            let source = if one.val <= other.val { &mut first } else { &mut second };
            let mut node = source.take()?;
            *source = node.next.take();
            tail = &mut tail.insert(node).next;
        }
        *tail = first.or(second);
        merged
    }
}
