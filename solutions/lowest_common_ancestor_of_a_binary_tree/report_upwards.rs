// Each subtree reports a target that it holds. The answer is the node that hears from both sides,
// or else the upper of the two targets.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        Self::search(&root, [p?.borrow().val, q?.borrow().val])
    }

    fn search(tree: &Option<Rc<RefCell<TreeNode>>>, targets: [i32; 2]) -> Option<Rc<RefCell<TreeNode>>> {
        let node = tree.as_ref()?.borrow();
        if targets.contains(&node.val) {
            return tree.clone();
        }
        match (Self::search(&node.left, targets), Self::search(&node.right, targets)) {
            (Some(_), Some(_)) => tree.clone(),
            (left, right) => left.or(right),
        }
    }
}
