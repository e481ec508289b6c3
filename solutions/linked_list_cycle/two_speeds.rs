// A fast pointer either reaches the end, or laps a slow one on the cycle.
// Time O(n), extra space O(1).

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

fn next(link: &Link) -> Link {
    link.as_ref()?.borrow().next.clone()
}

impl Solution {
    pub fn has_cycle(head: Link) -> bool {
        let (mut slow, mut fast) = (head.clone(), head);
        loop {
            slow = next(&slow);
            fast = next(&next(&fast));
            match (&slow, &fast) {
                (Some(slow), Some(fast)) if Rc::ptr_eq(slow, fast) => return true,
                (_, None) => return false,
                _ => {}
            }
        }
    }
}
