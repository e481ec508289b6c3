// Merge without recursion, as a binary counter carries: slot i is empty or holds a sorted run of
// 2^i nodes, and two runs of one size merge into the next slot.
// Time O(n log n), extra space O(1), as there are always 32 slots.

impl Solution {
    pub fn sort_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut slots: [Option<Box<ListNode>>; 32] = Default::default();
        while let Some(mut node) = head {
            head = node.next.take();
            let mut run = Some(node);
            let mut slot = 0;
            while slots[slot].is_some() {
                run = Self::merge(slots[slot].take(), run);
                slot += 1;
            }
            slots[slot] = run;
        }
        slots.into_iter().fold(None, Self::merge)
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
