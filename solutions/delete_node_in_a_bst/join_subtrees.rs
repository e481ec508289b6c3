// Replace the node by its left subtree, and hang its right subtree below the largest node of that.
// No value moves, but the tree may grow taller.
// Time O(h), extra space O(h), for a tree of height h.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

impl Solution {
    pub fn delete_node(root: Option<Rc<RefCell<TreeNode>>>, key: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let root = root?;
        let mut node = root.borrow_mut();
        match key.cmp(&node.val) {
            Ordering::Less => node.left = Self::delete_node(node.left.take(), key),
            Ordering::Greater => node.right = Self::delete_node(node.right.take(), key),
            Ordering::Equal => return Self::join(node.left.take(), node.right.take()),
        }
        Some(root.clone())
    }

    fn join(
        smaller: Option<Rc<RefCell<TreeNode>>>,
        larger: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let Some(top) = smaller else { return larger };
        let right = top.borrow_mut().right.take();
        top.borrow_mut().right = Self::join(right, larger);
        Some(top)
    }
}
