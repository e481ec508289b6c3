// expect: wrong-answer
// Moves both walkers before it compares them, so it misses a loop that starts
// at the head.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

impl Solution {
    pub fn detect_cycle(head: Link) -> Link {
        let (mut slow, mut fast) = (head.clone(), head.clone());
        loop {
            slow = next(&slow);
            fast = next(&next(&fast));
            if fast.is_none() {
                return None;
            }
            if is_same(&slow, &fast) {
                break;
            }
        }
        let mut from_head = head;
        loop {
            from_head = next(&from_head);
            slow = next(&slow);
            if is_same(&from_head, &slow) {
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
