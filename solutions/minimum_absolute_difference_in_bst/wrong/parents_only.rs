// expect: wrong-answer
// Compares each node only with its parent.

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
            Self::closest(&node.left, None, Some(node.val)).min(Self::closest(&node.right, Some(node.val), None));
        lower.into_iter().chain(upper).map(|bound| (bound - node.val).abs()).fold(below, i32::min)
    }
}
