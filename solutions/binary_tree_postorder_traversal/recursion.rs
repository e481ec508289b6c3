// Follow the definition: write down the left subtree, then the right one, then the node.
// Time O(n), extra space O(h) for a tree of height h.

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
        Self::visit(&node.left, values);
        Self::visit(&node.right, values);
        values.push(node.val);
    }
}
