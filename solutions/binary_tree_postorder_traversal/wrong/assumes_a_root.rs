// expect: runtime-error
// Puts the root on the stack without asking whether there is one.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn postorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        let mut pending = vec![root.unwrap()];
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
