// expect: wrong-answer
// Goes down the left side first, and there follows `next` pointers on the right
// that are not set yet.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn connect(root: Link) -> Link {
        link_below(&root);
        root
    }
}

fn link_below(tree: &Link) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    let beyond = first_child_from(&node.next);
    if let Some(left) = &node.left {
        left.borrow_mut().next = node.right.clone().or(beyond.clone());
    }
    if let Some(right) = &node.right {
        right.borrow_mut().next = beyond;
    }
    link_below(&node.left);
    link_below(&node.right);
}

fn first_child_from(link: &Link) -> Link {
    let node = link.as_ref()?.borrow();
    node.left.clone().or(node.right.clone()).or_else(|| first_child_from(&node.next))
}
