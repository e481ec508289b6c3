// expect: wrong-answer
// Takes a free left link on the way, even for a value that belongs on the right.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn insert_into_bst(root: Option<Rc<RefCell<TreeNode>>>, val: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let Some(root) = root else { return Some(Rc::new(RefCell::new(TreeNode::new(val)))) };
        let mut node = root.borrow_mut();
        if val < node.val || (node.left.is_none() && node.right.is_some()) {
            node.left = Self::insert_into_bst(node.left.take(), val);
        } else {
            node.right = Self::insert_into_bst(node.right.take(), val);
        }
        Some(root.clone())
    }
}
