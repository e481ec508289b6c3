// expect: wrong-answer
// Takes two nodes with equal values for one node.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

impl Solution {
    pub fn get_intersection_node(head_a: Link, head_b: Link) -> Link {
        let (length_a, length_b) = (nodes(&head_a).count(), nodes(&head_b).count());
        let shorter = length_a.min(length_b);
        let rest_a = nodes(&head_a).skip(length_a - shorter);
        let rest_b = nodes(&head_b).skip(length_b - shorter);
        let (first_shared, _) = rest_a.zip(rest_b).find(|(a, b)| a.borrow().val == b.borrow().val)?;
        Some(first_shared)
    }
}

fn nodes(head: &Link) -> impl Iterator<Item = Rc<RefCell<ListNode>>> {
    std::iter::successors(head.clone(), |node| node.borrow().next.clone())
}
