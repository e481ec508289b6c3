// expect: wrong-answer
// Keeps the waiting nodes in a queue, so a node's siblings come before its
// children.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn preorder(root: Option<Rc<RefCell<Node>>>) -> Vec<i32> {
        let mut values = Vec::new();
        let mut waiting = VecDeque::from_iter(root);
        while let Some(node) = waiting.pop_front() {
            values.push(node.borrow().val);
            waiting.extend(node.borrow().children.iter().cloned());
        }
        values
    }
}
