// expect: wrong-answer
// Returns one empty level for an empty tree.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels = vec![Vec::new()];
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
