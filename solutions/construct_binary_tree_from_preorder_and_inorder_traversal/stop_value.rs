// Read both lists once. A left subtree ends when the inorder list reaches its
// parent, and a right subtree ends where its parent's subtree does.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        Self::build(&mut &preorder[..], &mut &inorder[..], None)
    }

    fn build(preorder: &mut &[i32], inorder: &mut &[i32], stop: Option<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        if inorder.first().copied() == stop {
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
