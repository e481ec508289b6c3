// Two neighbours on a level lie on either side of the seam below their lowest
// common ancestor. So at each node, zip the right edge of its left subtree to
// the left edge of its right subtree. Most seams are short: they add up to n.
// Time O(n), space O(log n) for the recursion.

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
    let (mut left_edge, mut right_edge) = (node.left.clone(), node.right.clone());
    while let (Some(left), Some(right)) = (left_edge, right_edge) {
        left_edge = left.borrow().right.clone();
        right_edge = right.borrow().left.clone();
        left.borrow_mut().next = Some(right);
    }
    link_below(&node.left);
    link_below(&node.right);
}
