// expect: wrong-answer
// Only parents remove nodes, so the root always stays.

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
        root
    }
}
