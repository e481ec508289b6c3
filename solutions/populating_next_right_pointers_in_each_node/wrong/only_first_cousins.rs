// expect: wrong-answer
// Links siblings and first cousins, but no nodes whose common ancestor is
// further up.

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
    let (Some(left), Some(right)) = (&node.left, &node.right) else { return };
    left.borrow_mut().next = Some(right.clone());
    if let Some(inner) = &left.borrow().right {
        inner.borrow_mut().next = right.borrow().left.clone();
    }
    link_below(&node.left);
    link_below(&node.right);
}
