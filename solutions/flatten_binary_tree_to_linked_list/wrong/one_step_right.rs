// expect: wrong-answer
// Goes only one step right in search of the end of the left subtree.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn flatten(root: &mut Option<Rc<RefCell<TreeNode>>>) {
        let mut current = root.clone();
        while let Some(node) = current {
            let mut node = node.borrow_mut();
            if let Some(left) = node.left.take() {
                rightmost(left.clone()).borrow_mut().right = node.right.take();
                node.right = Some(left);
            }
            current = node.right.clone();
        }
    }
}

fn rightmost(node: Rc<RefCell<TreeNode>>) -> Rc<RefCell<TreeNode>> {
    let next = node.borrow().right.clone();
    next.unwrap_or(node)
}
