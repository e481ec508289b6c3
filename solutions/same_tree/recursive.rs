// Compare the roots, then both pairs of subtrees.
// Time O(n), extra space O(h) for trees of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_same_tree(p: Option<Rc<RefCell<TreeNode>>>, q: Option<Rc<RefCell<TreeNode>>>) -> bool {
        Self::same(&p, &q)
    }

    fn same(first: &Option<Rc<RefCell<TreeNode>>>, second: &Option<Rc<RefCell<TreeNode>>>) -> bool {
        match (first, second) {
            (Some(first), Some(second)) => {
                let (first, second) = (first.borrow(), second.borrow());
                first.val == second.val
                    && Self::same(&first.left, &second.left)
                    && Self::same(&first.right, &second.right)
            }
            _ => first.is_none() && second.is_none(),
        }
    }
}
