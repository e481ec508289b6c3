// expect: time-limit
// Merges one node at a time into the sorted part, which is O(n^2).

impl Solution {
    pub fn sort_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut sorted = None;
        while let Some(mut node) = head {
            head = node.next.take();
            sorted = Self::merge(sorted, Some(node));
        }
        sorted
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
