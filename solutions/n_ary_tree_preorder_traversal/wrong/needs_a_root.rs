// expect: runtime-error
// Forgets that the tree may be empty.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn preorder(root: Option<Rc<RefCell<Node>>>) -> Vec<i32> {
        let mut values = Vec::new();
        visit(&root.unwrap().borrow(), &mut values);
        values
    }
}

fn visit(node: &Node, values: &mut Vec<i32>) {
    values.push(node.val);
    for child in &node.children {
        visit(&child.borrow(), values);
    }
}
