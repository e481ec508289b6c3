// expect: wrong-answer
// Chains the nodes in the order of a queue, which is level by level.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn flatten(root: &mut Option<Rc<RefCell<TreeNode>>>) {
        let mut queue = VecDeque::from_iter(root.clone());
        while let Some(node) = queue.pop_front() {
            let mut node = node.borrow_mut();
            queue.extend(node.left.take());
            queue.extend(node.right.take());
            node.right = queue.front().cloned();
        }
    }
}
