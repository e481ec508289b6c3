// expect: time-limit
// Walks down from the root, and searches the subtrees afresh at each step: O(n^2) in a deep tree.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let targets = [p?.borrow().val, q?.borrow().val];
        let mut node = root?;
        loop {
            let children = [node.borrow().left.clone(), node.borrow().right.clone()];
            match children.into_iter().find(|child| targets.iter().all(|&target| Self::holds(child, target))) {
                Some(child) => node = child?,
                None => return Some(node),
            }
        }
    }

    fn holds(tree: &Option<Rc<RefCell<TreeNode>>>, target: i32) -> bool {
        let Some(node) = tree else { return false };
        let node = node.borrow();
        node.val == target || Self::holds(&node.left, target) || Self::holds(&node.right, target)
    }
}
