// expect: wrong-answer
// Marks the first list by negating its values, and forgets to restore them if
// the lists are apart.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

impl Solution {
    pub fn get_intersection_node(head_a: Link, head_b: Link) -> Link {
        negate(&head_a);
        let first_shared = nodes(&head_b).find(|node| node.borrow().val < 0)?;
        negate(&head_a);
        Some(first_shared)
    }
}

fn negate(head: &Link) {
    for node in nodes(head) {
        node.borrow_mut().val *= -1;
    }
}

fn nodes(head: &Link) -> impl Iterator<Item = Rc<RefCell<ListNode>>> {
    std::iter::successors(head.clone(), |node| node.borrow().next.clone())
}
