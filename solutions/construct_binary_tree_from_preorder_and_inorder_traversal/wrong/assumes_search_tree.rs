// expect: wrong-answer
// Finds the root by binary search, as if the inorder list were sorted.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        Self::build(&preorder, &inorder)
    }

    fn build(preorder: &[i32], inorder: &[i32]) -> Option<Rc<RefCell<TreeNode>>> {
        let (&val, rest) = preorder.split_first()?;
        let size = inorder.binary_search(&val).ok()?;
        let left = Self::build(&rest[..size], &inorder[..size]);
        let right = Self::build(&rest[size..], &inorder[size + 1..]);
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }
}
