// Search depth first, right before left. The first node met at each depth is
// the rightmost.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        Self::visit(&root, 0, &mut view);
        view
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, view: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if depth == view.len() {
            view.push(node.val);
        }
        Self::visit(&node.right, depth + 1, view);
        Self::visit(&node.left, depth + 1, view);
    }
}
