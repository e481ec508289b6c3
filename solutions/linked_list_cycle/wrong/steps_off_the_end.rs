// expect: runtime-error
// Checks that the fast pointer can take one step, and then takes two.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

impl Solution {
    pub fn has_cycle(head: Link) -> bool {
        let (mut slow, mut fast) = (head.clone(), head);
        while fast.is_some() {
            slow = next(&slow);
            fast = next(&next(&fast));
            if fast.is_some() && is_same(&slow, &fast) {
                return true;
            }
        }
        false
    }
}

fn next(link: &Link) -> Link {
    link.as_ref().unwrap().borrow().next.clone()
}

fn is_same(left: &Link, right: &Link) -> bool {
    left.as_ref().map(Rc::as_ptr) == right.as_ref().map(Rc::as_ptr)
}
