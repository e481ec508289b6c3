// Try each node as the start, and follow every way down from it.
// Time O(n * h), extra space O(h), for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> i32 {
        let Some(node) = &root else { return 0 };
        let node = node.borrow();
        Self::starting_at(&root, i64::from(target_sum))
            + Self::path_sum(node.left.clone(), target_sum)
            + Self::path_sum(node.right.clone(), target_sum)
    }

    fn starting_at(tree: &Option<Rc<RefCell<TreeNode>>>, wanted: i64) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let rest = wanted - i64::from(node.val);
        i32::from(rest == 0) + Self::starting_at(&node.left, rest) + Self::starting_at(&node.right, rest)
    }
}
