// Build the chain from its end: flatten the right subtree in front of what follows, the left
// subtree in front of that, and put the node first.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn flatten(root: &mut Option<Rc<RefCell<TreeNode>>>) {
        *root = prepend(root.take(), None);
    }
}

fn prepend(tree: Option<Rc<RefCell<TreeNode>>>, rest: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
    let Some(node) = tree else { return rest };
    let left = node.borrow_mut().left.take();
    let right = node.borrow_mut().right.take();
    node.borrow_mut().right = prepend(left, prepend(right, rest));
    Some(node)
}
