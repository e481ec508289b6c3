// expect: wrong-answer
// Compares a node only with its parent.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        Self::lies_between(&root, i64::MIN, i64::MAX)
    }

    fn lies_between(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
        let Some(node) = tree else { return true };
        let node = node.borrow();
        let value = i64::from(node.val);
        low < value
            && value < high
            && Self::lies_between(&node.left, i64::MIN, value)
            && Self::lies_between(&node.right, value, i64::MAX)
    }
}
