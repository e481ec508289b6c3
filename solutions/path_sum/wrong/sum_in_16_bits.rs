// expect: wrong-answer
// Keeps the sum in 16 bits, as the target is small. A long path wraps around and can land on the target.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn has_path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> bool {
        let Some(node) = root else { return false };
        let node = node.borrow();
        let remaining = i32::from((target_sum - node.val) as i16);
        if node.left.is_none() && node.right.is_none() {
            return remaining == 0;
        }
        Self::has_path_sum(node.left.clone(), remaining) || Self::has_path_sum(node.right.clone(), remaining)
    }
}
