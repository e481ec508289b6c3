// expect: wrong-answer
// Takes inorder to mean sorted, which holds only for a search tree.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn inorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        visit(&root, &mut values);
        values.sort_unstable();
        values
    }
}

fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, values: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    visit(&node.left, values);
    values.push(node.val);
    visit(&node.right, values);
}
