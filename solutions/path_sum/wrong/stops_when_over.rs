// expect: wrong-answer
// Gives up once the sum passes the target, though negative values may bring it back.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn has_path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> bool {
        let Some(node) = root else { return false };
        let node = node.borrow();
        let remaining = target_sum - node.val;
        if remaining < 0 {
            return false;
        }
        if node.left.is_none() && node.right.is_none() {
            return remaining == 0;
        }
        Self::has_path_sum(node.left.clone(), remaining) || Self::has_path_sum(node.right.clone(), remaining)
    }
}
