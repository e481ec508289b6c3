// expect: wrong-answer
// Takes a node without a left child for a leaf.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn postorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        Self::visit(&root, &mut values);
        values
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, values: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if node.left.is_some() {
            Self::visit(&node.left, values);
            Self::visit(&node.right, values);
        }
        values.push(node.val);
    }
}
