// expect: wrong-answer
// Stops at the first node that lacks either child, and may overwrite the child that it has.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn insert_into_bst(root: Option<Rc<RefCell<TreeNode>>>, val: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let Some(root) = root else { return Some(Rc::new(RefCell::new(TreeNode::new(val)))) };
        let mut node = root.borrow_mut();
        if node.left.is_none() || node.right.is_none() {
            let leaf = Self::insert_into_bst(None, val);
            if val < node.val {
                node.left = leaf;
            } else {
                node.right = leaf;
            }
        } else if val < node.val {
            node.left = Self::insert_into_bst(node.left.take(), val);
        } else {
            node.right = Self::insert_into_bst(node.right.take(), val);
        }
        Some(root.clone())
    }
}
