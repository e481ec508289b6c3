// Visit the nodes in order, with a stack, and return the one that follows p.
// It never compares values, so it works on any binary tree.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn inorder_successor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let p = p?;
        let mut has_passed_p = false;
        let mut ancestors = Vec::new();
        let mut link = root.clone();
        loop {
            while let Some(node) = link {
                link = node.borrow().left.clone();
                ancestors.push(node);
            }
            let node = ancestors.pop()?;
            if has_passed_p {
                return Some(node);
            }
            has_passed_p = Rc::ptr_eq(&node, &p);
            link = node.borrow().right.clone();
        }
    }
}
