// expect: wrong-answer
// Hangs the right subtree from the left child itself, over whatever was there.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn flatten(root: &mut Option<Rc<RefCell<TreeNode>>>) {
        let mut current = root.clone();
        while let Some(node) = current {
            let mut node = node.borrow_mut();
            if let Some(left) = node.left.take() {
                left.borrow_mut().right = node.right.take();
                node.right = Some(left);
            }
            current = node.right.clone();
        }
    }
}
