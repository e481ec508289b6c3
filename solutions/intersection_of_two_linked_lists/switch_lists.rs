// Each pointer walks one list and then the other. They cover equal distances, so
// they reach the first shared node, or the end, together.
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
    pub fn get_intersection_node(head_a: Link, head_b: Link) -> Link {
        let (mut a, mut b) = (head_a.clone(), head_b.clone());
        while !is_same(&a, &b) {
            a = if a.is_some() { next(&a) } else { head_b.clone() };
            b = if b.is_some() { next(&b) } else { head_a.clone() };
        }
        a
    }
}
