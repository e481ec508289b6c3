// Compute heights from the leaves up, with None for a subtree that is
// unbalanced anywhere.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        Self::balanced_height(&root).is_some()
    }

    fn balanced_height(tree: &Option<Rc<RefCell<TreeNode>>>) -> Option<u32> {
        let Some(node) = tree else { return Some(0) };
        let node = node.borrow();
        let left = Self::balanced_height(&node.left)?;
        let right = Self::balanced_height(&node.right)?;
        (left.abs_diff(right) <= 1).then_some(1 + left.max(right))
    }
}
