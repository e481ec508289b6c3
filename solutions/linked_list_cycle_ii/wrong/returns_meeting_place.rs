// expect: wrong-answer
// Returns the node at which the two pointers meet. It is on the loop, but need
// not be the first.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

impl Solution {
    pub fn detect_cycle(head: Link) -> Link {
        let (mut slow, mut fast) = (head.clone(), head);
        loop {
            slow = next(&slow);
            fast = next(&next(&fast));
            if fast.is_none() {
                return None;
            }
            if is_same(&slow, &fast) {
                return slow;
            }
        }
    }
}

fn next(link: &Link) -> Link {
    link.as_ref()?.borrow().next.clone()
}

fn is_same(left: &Link, right: &Link) -> bool {
    left.as_ref().map(Rc::as_ptr) == right.as_ref().map(Rc::as_ptr)
}
