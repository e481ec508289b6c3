// expect: wrong-answer
// Decides at a missing child, so that a path may end at a node with one child.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn has_path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> bool {
        let Some(node) = root else { return target_sum == 0 };
        let node = node.borrow();
        let remaining = target_sum - node.val;
        Self::has_path_sum(node.left.clone(), remaining) || Self::has_path_sum(node.right.clone(), remaining)
    }
}
