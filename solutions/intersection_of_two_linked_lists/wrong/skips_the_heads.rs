// expect: wrong-answer
// Looks for two nodes with one successor, so it misses a head that is shared.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

impl Solution {
    pub fn get_intersection_node(head_a: Link, head_b: Link) -> Link {
        let (length_a, length_b) = (nodes(&head_a).count(), nodes(&head_b).count());
        let shorter = length_a.min(length_b);
        let rest_a = nodes(&head_a).skip(length_a - shorter);
        let rest_b = nodes(&head_b).skip(length_b - shorter);
        let (before_shared, _) = rest_a.zip(rest_b).find(|(a, b)| is_same(&a.borrow().next, &b.borrow().next))?;
        before_shared.borrow().next.clone()
    }
}

fn nodes(head: &Link) -> impl Iterator<Item = Rc<RefCell<ListNode>>> {
    std::iter::successors(head.clone(), |node| node.borrow().next.clone())
}

fn is_same(left: &Link, right: &Link) -> bool {
    left.as_ref().map(Rc::as_ptr) == right.as_ref().map(Rc::as_ptr)
}
