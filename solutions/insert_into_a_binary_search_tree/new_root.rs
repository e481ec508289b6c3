// Split the tree into the values below val and those above it, and make these the two subtrees of a
// new root.
// Time O(h), extra space O(h), for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn insert_into_bst(root: Option<Rc<RefCell<TreeNode>>>, val: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let (left, right) = Self::split(root, val);
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }

    fn split(tree: Tree, val: i32) -> (Tree, Tree) {
        let Some(top) = tree else { return (None, None) };
        let mut node = top.borrow_mut();
        if node.val < val {
            let (smaller, larger) = Self::split(node.right.take(), val);
            node.right = smaller;
            (Some(top.clone()), larger)
        } else {
            let (smaller, larger) = Self::split(node.left.take(), val);
            node.left = larger;
            (smaller, Some(top.clone()))
        }
    }
}
