// expect: runtime-error
// Starts the stack with the root, even when there is none.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn preorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        let mut pending = vec![root.unwrap()];
        while let Some(node) = pending.pop() {
            let node = node.borrow();
            values.push(node.val);
            pending.extend(node.right.clone());
            pending.extend(node.left.clone());
        }
        values
    }
}
