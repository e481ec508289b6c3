// An inorder traversal meets the values in rising order, and the closest two are neighbours in it.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn get_minimum_difference(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut smallest = i32::MAX;
        Self::visit(&root, &mut None, &mut smallest);
        smallest
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, previous: &mut Option<i32>, smallest: &mut i32) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        Self::visit(&node.left, previous, smallest);
        if let Some(before) = previous.replace(node.val) {
            *smallest = (*smallest).min(node.val - before);
        }
        Self::visit(&node.right, previous, smallest);
    }
}
