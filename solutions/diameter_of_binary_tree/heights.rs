// The longest path that turns at a node has as many links as its two subtrees
// have levels. One pass finds all heights and the best sum.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut longest = 0;
        Self::height(&root, &mut longest);
        longest
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>, longest: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let (left, right) = (Self::height(&node.left, longest), Self::height(&node.right, longest));
        *longest = (*longest).max(left + right);
        1 + left.max(right)
    }
}
