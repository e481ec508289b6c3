// Each node reports its longest zigzag that begins to the left, and that to the right. A left step
// is followed by the left child's zigzag to the right, and the other way round.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn longest_zig_zag(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut longest = 0;
        Self::lengths(&root, &mut longest);
        longest
    }

    /// A missing node reports -1, which cancels the step to it.
    fn lengths(tree: &Option<Rc<RefCell<TreeNode>>>, longest: &mut i32) -> (i32, i32) {
        let Some(node) = tree else { return (-1, -1) };
        let node = node.borrow();
        let leftward = 1 + Self::lengths(&node.left, longest).1;
        let rightward = 1 + Self::lengths(&node.right, longest).0;
        *longest = (*longest).max(leftward).max(rightward);
        (leftward, rightward)
    }
}
