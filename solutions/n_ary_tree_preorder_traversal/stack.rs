// Keep the nodes that wait on a stack, with children pushed last to first.
// Time O(n), extra space O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn preorder(root: Option<Rc<RefCell<Node>>>) -> Vec<i32> {
        let mut values = Vec::new();
        let mut waiting = Vec::from_iter(root);
        while let Some(node) = waiting.pop() {
            let node = node.borrow();
            values.push(node.val);
            waiting.extend(node.children.iter().rev().cloned());
        }
        values
    }
}
