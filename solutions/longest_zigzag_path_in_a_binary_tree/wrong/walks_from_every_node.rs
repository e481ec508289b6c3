// expect: time-limit
// Follows both zigzags from every node to their ends, which is O(n^2) on one long zigzag.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn longest_zig_zag(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = &root else { return 0 };
        let node = node.borrow();
        let here = Self::walk(&node.left, false).max(Self::walk(&node.right, true));
        here.max(Self::longest_zig_zag(node.left.clone())).max(Self::longest_zig_zag(node.right.clone()))
    }

    fn walk(tree: &Option<Rc<RefCell<TreeNode>>>, goes_left: bool) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        1 + Self::walk(if goes_left { &node.left } else { &node.right }, !goes_left)
    }
}
