// Give each tree a stack that yields its next leaf on demand, and stop at the first difference.
// Time O(n), extra space O(h) for trees of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn leaf_similar(root1: Option<Rc<RefCell<TreeNode>>>, root2: Option<Rc<RefCell<TreeNode>>>) -> bool {
        Self::leaves(root1).eq(Self::leaves(root2))
    }

    fn leaves(root: Option<Rc<RefCell<TreeNode>>>) -> impl Iterator<Item = i32> {
        let mut pending = Vec::from_iter(root);
        std::iter::from_fn(move || {
            loop {
                let node = pending.pop()?;
                let node = node.borrow();
                if node.left.is_none() && node.right.is_none() {
                    return Some(node.val);
                }
                pending.extend(node.right.iter().chain(&node.left).cloned());
            }
        })
    }
}
