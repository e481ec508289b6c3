// expect: wrong-answer
// Looks for a cousin only under the parent's neighbour, which may have no
// children.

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
    let beyond = first_child(&node.next);
    if let Some(left) = &node.left {
        left.borrow_mut().next = node.right.clone().or(beyond.clone());
    }
    if let Some(right) = &node.right {
        right.borrow_mut().next = beyond;
    }
    link_below(&node.right);
    link_below(&node.left);
}

fn first_child(link: &Link) -> Link {
    let node = link.as_ref()?.borrow();
    node.left.clone().or(node.right.clone())
}
