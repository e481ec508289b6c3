// expect: wrong-answer
// Takes a node with no left child to be flat already, along with all below it.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn flatten(root: &mut Option<Rc<RefCell<TreeNode>>>) {
        let mut current = root.clone();
        while let Some(node) = current {
            let mut node = node.borrow_mut();
            let Some(left) = node.left.take() else { return };
            rightmost(left.clone()).borrow_mut().right = node.right.take();
            node.right = Some(left);
            current = node.right.clone();
        }
    }
}

fn rightmost(mut node: Rc<RefCell<TreeNode>>) -> Rc<RefCell<TreeNode>> {
    while let Some(next) = node.clone().borrow().right.clone() {
        node = next;
    }
    node
}
