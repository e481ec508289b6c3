// List the nodes level by level, and go through the list backwards. Each node cuts off those of its
// children that are by now leaves with the target value.
// Time O(n), extra space O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn remove_leaf_nodes(root: Option<Rc<RefCell<TreeNode>>>, target: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let mut nodes = Vec::from_iter(root.clone());
        let mut next = 0;
        while let Some(node) = nodes.get(next).cloned() {
            let node = node.borrow();
            nodes.extend(node.left.iter().chain(&node.right).cloned());
            next += 1;
        }
        let stays = |node: &Rc<RefCell<TreeNode>>| {
            let node = node.borrow();
            node.val != target || node.left.is_some() || node.right.is_some()
        };
        for node in nodes.iter().rev() {
            let mut node = node.borrow_mut();
            node.left = node.left.take().filter(stays);
            node.right = node.right.take().filter(stays);
        }
        root.filter(stays)
    }
}
