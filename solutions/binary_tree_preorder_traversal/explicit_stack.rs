// A stack holds the subtrees still to do. Visit the top node, and push its right child before its
// left, so that the left comes out first.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn preorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        let mut pending = Vec::from_iter(root);
        while let Some(node) = pending.pop() {
            let node = node.borrow();
            values.push(node.val);
            pending.extend(node.right.clone());
            pending.extend(node.left.clone());
        }
        values
    }
}
