// expect: wrong-answer
// Keeps sums in 32 bits, where 2^32 looks like 0.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> i32 {
        let Some(node) = &root else { return 0 };
        let node = node.borrow();
        Self::starting_at(&root, target_sum)
            + Self::path_sum(node.left.clone(), target_sum)
            + Self::path_sum(node.right.clone(), target_sum)
    }

    fn starting_at(tree: &Option<Rc<RefCell<TreeNode>>>, wanted: i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let rest = wanted.wrapping_sub(node.val);
        i32::from(rest == 0) + Self::starting_at(&node.left, rest) + Self::starting_at(&node.right, rest)
    }
}
