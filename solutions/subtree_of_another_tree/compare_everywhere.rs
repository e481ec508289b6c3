// Compare subRoot with the subtree at every node.
// Time O(n m) for trees of n and m nodes, extra space O(h) for height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_subtree(root: Option<Rc<RefCell<TreeNode>>>, sub_root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        Self::occurs(&root, &sub_root)
    }

    fn occurs(tree: &Option<Rc<RefCell<TreeNode>>>, wanted: &Option<Rc<RefCell<TreeNode>>>) -> bool {
        let Some(node) = tree else { return false };
        let node = node.borrow();
        Self::same(tree, wanted) || Self::occurs(&node.left, wanted) || Self::occurs(&node.right, wanted)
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
