// expect: wrong-answer
// Notices only a left side that is too tall.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let Some(node) = root else { return true };
        let node = node.borrow();
        Self::height(&node.left) - Self::height(&node.right) <= 1
            && Self::is_balanced(node.left.clone())
            && Self::is_balanced(node.right.clone())
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        1 + Self::height(&node.left).max(Self::height(&node.right))
    }
}
