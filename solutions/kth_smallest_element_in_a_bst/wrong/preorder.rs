// expect: wrong-answer
// Counts the nodes in preorder.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
        let (mut values, mut stack) = (Vec::new(), Vec::from_iter(root.clone()));
        while let Some(node) = stack.pop() {
            let node = node.borrow();
            values.push(node.val);
            stack.extend(node.right.iter().chain(&node.left).cloned());
        }

        values[k as usize - 1]
    }
}
