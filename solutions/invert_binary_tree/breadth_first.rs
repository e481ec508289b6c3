// Visit the nodes through a queue, and swap the child links of each.
// Time O(n), extra space O(n).

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut queue = VecDeque::from_iter(root.clone());
        while let Some(node) = queue.pop_front() {
            let node = &mut *node.borrow_mut();
            std::mem::swap(&mut node.left, &mut node.right);
            queue.extend(node.left.clone());
            queue.extend(node.right.clone());
        }
        root
    }
}
