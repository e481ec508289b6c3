// Ignore the ordering, and search the left subtree and then the right one, as in any binary tree.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn search_bst(root: Option<Rc<RefCell<TreeNode>>>, val: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let root = root?;
        let node = root.borrow();
        if node.val == val {
            return Some(root.clone());
        }
        Self::search_bst(node.left.clone(), val).or_else(|| Self::search_bst(node.right.clone(), val))
    }
}
