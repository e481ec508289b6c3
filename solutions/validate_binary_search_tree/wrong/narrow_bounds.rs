// expect: wrong-answer
// Starts from 32-bit bounds, which a node can equal.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        Self::lies_between(&root, i32::MIN.into(), i32::MAX.into())
    }

    fn lies_between(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
        let Some(node) = tree else { return true };
        let node = node.borrow();
        let value = i64::from(node.val);
        low < value
            && value < high
            && Self::lies_between(&node.left, low, value)
            && Self::lies_between(&node.right, value, high)
    }
}
