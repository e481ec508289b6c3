// expect: wrong-answer
// Considers only zigzags that start at the root.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn longest_zig_zag(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut longest = 0;
        let (leftward, rightward) = Self::lengths(&root, &mut longest);
        leftward.max(rightward)
    }
    fn lengths(tree: &Option<Rc<RefCell<TreeNode>>>, longest: &mut i32) -> (i32, i32) {
        let Some(node) = tree else { return (-1, -1) };
        let node = node.borrow();
        let leftward = 1 + Self::lengths(&node.left, longest).1;
        let rightward = 1 + Self::lengths(&node.right, longest).0;
        *longest = (*longest).max(leftward).max(rightward);
        (leftward, rightward)
    }
}
