// Every subtree must lie strictly between two bounds set by its ancestors. The
// bounds are 64-bit, so that no value collides with the first pair.
// Time O(n), extra space O(h) for a tree of height h.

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
            && Self::lies_between(&node.left, low, value)
            && Self::lies_between(&node.right, value, high)
    }
}
