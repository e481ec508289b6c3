// The first preorder value is the root. Its inorder position is the size of the
// left subtree, which splits both lists.
// Time O(n^2) on a chain, extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        Self::build(&preorder, &inorder)
    }

    fn build(preorder: &[i32], inorder: &[i32]) -> Option<Rc<RefCell<TreeNode>>> {
        let (&val, rest) = preorder.split_first()?;
        let size = inorder.iter().position(|&other| other == val)?;
        let left = Self::build(&rest[..size], &inorder[..size]);
        let right = Self::build(&rest[size..], &inorder[size + 1..]);
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }
}
