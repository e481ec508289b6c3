// expect: wrong-answer
// Remembers visited nodes by their values, which may repeat.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn preorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        visit(&root, &mut values);
        values
    }
}

fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, values: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if values.contains(&node.val) {
        return;
    }
    values.push(node.val);
    visit(&node.left, values);
    visit(&node.right, values);
}
