// One of the two subtrees always has only full levels, and their heights tell which. Count that one
// by formula, and go on in the other.
// Time O(log^2 n), extra space O(log n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn count_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        Self::count(&root)
    }

    fn count(tree: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let (left, right) = (Self::height(&node.left), Self::height(&node.right));
        // A full subtree of height h and this node make 2^h nodes together.
        if left == right { (1 << left) + Self::count(&node.right) } else { (1 << right) + Self::count(&node.left) }
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>) -> u32 {
        tree.as_ref().map_or(0, |node| 1 + Self::height(&node.borrow().left))
    }
}
