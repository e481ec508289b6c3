// expect: runtime-error
// Queues the root without checking that there is one.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut queue = VecDeque::from([root.clone().unwrap()]);
        while let Some(node) = queue.pop_front() {
            let node = &mut *node.borrow_mut();
            std::mem::swap(&mut node.left, &mut node.right);
            queue.extend(node.left.clone());
            queue.extend(node.right.clone());
        }
        root
    }
}
