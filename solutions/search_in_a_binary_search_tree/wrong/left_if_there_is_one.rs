// expect: wrong-answer
// Returns the left subtree's result even when that search has failed.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn search_bst(root: Option<Rc<RefCell<TreeNode>>>, val: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let root = root?;
        let node = root.borrow();
        if node.val == val {
            return Some(root.clone());
        }
        Self::search_bst(node.left.clone().or(node.right.clone()), val)
    }
}
