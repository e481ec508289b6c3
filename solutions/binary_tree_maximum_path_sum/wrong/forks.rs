// expect: wrong-answer
// Offers both arms to the parent.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        Self::arm(&root, &mut best);
        best
    }

    fn arm(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let (left, right) = (Self::arm(&node.left, best), Self::arm(&node.right, best));
        *best = (*best).max(node.val + left + right);
        (node.val + left + right).max(0)
    }
}
