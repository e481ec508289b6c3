// A postorder read backwards is node, right, left. A stack visits the nodes in that order, and the
// list is reversed at the end.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn postorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        let mut pending = Vec::from_iter(root);
        while let Some(node) = pending.pop() {
            let node = node.borrow();
            values.push(node.val);
            pending.extend(node.left.clone());
            pending.extend(node.right.clone());
        }
        values.reverse();
        values
    }
}
