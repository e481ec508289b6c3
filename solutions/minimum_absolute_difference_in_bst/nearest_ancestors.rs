// Of two values that are neighbours in order, one is an ancestor of the other. Pass down the
// closest ancestor on each side, and compare every node with those two.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn get_minimum_difference(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        Self::closest(&root, None, None)
    }

    fn closest(tree: &Option<Rc<RefCell<TreeNode>>>, lower: Option<i32>, upper: Option<i32>) -> i32 {
        let Some(node) = tree else { return i32::MAX };
        let node = node.borrow();
        let below =
            Self::closest(&node.left, lower, Some(node.val)).min(Self::closest(&node.right, Some(node.val), upper));
        lower.into_iter().chain(upper).map(|bound| (bound - node.val).abs()).fold(below, i32::min)
    }
}
