// expect: time-limit
// Goes from the last node straight to the other head. If the lists are apart,
// the pointers are never both empty, and go round for ever.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

impl Solution {
    pub fn get_intersection_node(head_a: Link, head_b: Link) -> Link {
        let (mut a, mut b) = (head_a.clone(), head_b.clone());
        while !is_same(&a, &b) {
            a = next(&a).or(head_b.clone());
            b = next(&b).or(head_a.clone());
        }
        a
    }
}

fn next(link: &Link) -> Link {
    link.as_ref()?.borrow().next.clone()
}

fn is_same(left: &Link, right: &Link) -> bool {
    left.as_ref().map(Rc::as_ptr) == right.as_ref().map(Rc::as_ptr)
}
