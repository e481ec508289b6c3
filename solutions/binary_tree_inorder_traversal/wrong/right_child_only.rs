// expect: wrong-answer
// Stacks a right child without going down its left side.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn inorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        let mut waiting = Vec::new();
        let mut current = root;
        loop {
            while let Some(node) = current {
                current = node.borrow().left.clone();
                waiting.push(node);
            }
            let Some(node) = waiting.pop() else { return values };
            values.push(node.borrow().val);
            waiting.extend(node.borrow().right.clone());
        }
    }
}
