// expect: runtime-error
// Has slots for 15 sizes of run, which is too few for over 32,767 nodes.

impl Solution {
    pub fn sort_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut slots: [Option<Box<ListNode>>; 15] = Default::default();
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
