// expect: wrong-answer
// Keeps the pending nodes in a queue, which lists the tree level by level.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn preorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        let mut pending = VecDeque::from_iter(root);
        while let Some(node) = pending.pop_front() {
            let node = node.borrow();
            values.push(node.val);
            pending.extend(node.left.clone());
            pending.extend(node.right.clone());
        }
        values
    }
}
