// expect: wrong-answer
// Swaps only where a node has two children.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut queue = VecDeque::from_iter(root.clone());
        while let Some(node) = queue.pop_front() {
            let node = &mut *node.borrow_mut();
            if node.left.is_some() && node.right.is_some() {
                std::mem::swap(&mut node.left, &mut node.right);
            }
            queue.extend(node.left.clone());
            queue.extend(node.right.clone());
        }
        root
    }
}
