// expect: wrong-answer
// Gives up on a path that meets the target before a leaf.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn has_path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> bool {
        let Some(node) = root else { return false };
        let node = node.borrow();
        let remaining = target_sum - node.val;
        if remaining == 0 {
            return node.left.is_none() && node.right.is_none();
        }
        Self::has_path_sum(node.left.clone(), remaining) || Self::has_path_sum(node.right.clone(), remaining)
    }
}
