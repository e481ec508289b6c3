// Each subtree reports its best total, and its best total without its root. A node that is robbed
// adds the second of each child, and one that is skipped adds the first.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn rob(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        Self::totals(&root).0
    }

    /// The best total, and the best without the root.
    fn totals(tree: &Option<Rc<RefCell<TreeNode>>>) -> (i32, i32) {
        let Some(node) = tree else { return (0, 0) };
        let node = node.borrow();
        let (left_best, left_without) = Self::totals(&node.left);
        let (right_best, right_without) = Self::totals(&node.right);
        let taken = node.val + left_without + right_without;
        let skipped = left_best + right_best;
        (taken.max(skipped), skipped)
    }
}
