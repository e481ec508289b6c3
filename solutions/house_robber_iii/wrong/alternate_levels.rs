// expect: wrong-answer
// Robs the children of every skipped node, and so compares only the even levels with the odd ones.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn rob(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let (even, odd) = Self::totals(&root);
        even.max(odd)
    }
    fn totals(tree: &Option<Rc<RefCell<TreeNode>>>) -> (i32, i32) {
        let Some(node) = tree else { return (0, 0) };
        let node = node.borrow();
        let (left_with, left_without) = Self::totals(&node.left);
        let (right_with, right_without) = Self::totals(&node.right);
        let taken = node.val + left_without + right_without;
        let skipped = left_with + right_with;
        (taken, skipped)
    }
}
