// expect: wrong-answer
// Finds no successor for a node that has no right subtree.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn inorder_successor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let mut node = p?.borrow().right.clone()?;
        loop {
            let Some(left) = node.borrow().left.clone() else { break };
            node = left;
        }
        Some(node)
    }
}
