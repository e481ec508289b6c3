// expect: wrong-answer
// Uses 0 to mean that there is no stop value, although a node can hold it.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        Self::build(&mut &preorder[..], &mut &inorder[..], Some(0))
    }

    fn build(preorder: &mut &[i32], inorder: &mut &[i32], stop: Option<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        if inorder.is_empty() || inorder.first().copied() == stop {
            return None;
        }
        let val = preorder[0];
        *preorder = &preorder[1..];
        let left = Self::build(preorder, inorder, Some(val));
        *inorder = &inorder[1..];
        let right = Self::build(preorder, inorder, stop);
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }
}
