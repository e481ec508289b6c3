// Write down a node, and then visit each of its children. All calls add to one
// list, so no value is copied on its way up.
// Time O(n), space O(height) besides the answer.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn preorder(root: Option<Rc<RefCell<Node>>>) -> Vec<i32> {
        let mut values = Vec::new();
        if let Some(root) = root {
            visit(&root.borrow(), &mut values);
        }
        values
    }
}

fn visit(node: &Node, values: &mut Vec<i32>) {
    values.push(node.val);
    for child in &node.children {
        visit(&child.borrow(), values);
    }
}
