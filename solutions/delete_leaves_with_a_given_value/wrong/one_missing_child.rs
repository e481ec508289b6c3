// expect: wrong-answer
// Takes a node without a right child for a leaf.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn remove_leaf_nodes(root: Option<Rc<RefCell<TreeNode>>>, target: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let root = root?;
        let mut node = root.borrow_mut();
        node.left = Self::remove_leaf_nodes(node.left.take(), target);
        node.right = Self::remove_leaf_nodes(node.right.take(), target);
        let goes = node.val == target && node.right.is_none();
        if goes { None } else { Some(root.clone()) }
    }
}
