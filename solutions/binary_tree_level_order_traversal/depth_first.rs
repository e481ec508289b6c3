// A preorder walk meets the nodes of each depth from left to right, so append
// each value to the list for its depth.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels = Vec::new();
        Self::visit(&root, 0, &mut levels);
        levels
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, levels: &mut Vec<Vec<i32>>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if depth == levels.len() {
            levels.push(Vec::new());
        }
        levels[depth].push(node.val);
        Self::visit(&node.left, depth + 1, levels);
        Self::visit(&node.right, depth + 1, levels);
    }
}
