// A slow and a fast pointer meet on the cycle. From there and from the head, the
// same number of steps leads to its entry.
// Time O(n), extra space O(1).

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

fn next(link: &Link) -> Link {
    link.as_ref()?.borrow().next.clone()
}

fn is_same(left: &Link, right: &Link) -> bool {
    left.as_ref().map(Rc::as_ptr) == right.as_ref().map(Rc::as_ptr)
}

impl Solution {
    pub fn detect_cycle(head: Link) -> Link {
        let (mut slow, mut fast) = (next(&head), next(&next(&head)));
        while !is_same(&slow, &fast) {
            slow = next(&slow);
            fast = next(&next(&fast));
        }
        fast.as_ref()?;
        let mut entry = head;
        while !is_same(&entry, &slow) {
            entry = next(&entry);
            slow = next(&slow);
        }
        entry
    }
}
