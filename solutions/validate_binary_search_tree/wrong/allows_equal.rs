// expect: wrong-answer
// Lets a value repeat.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (mut stack, mut next, mut previous) = (Vec::new(), root.clone(), None);
        loop {
            while let Some(node) = next {
                next = node.borrow().left.clone();
                stack.push(node);
            }
            let Some(node) = stack.pop() else { return true };
            let node = node.borrow();
            if previous.is_some_and(|value| value > node.val) {
                return false;
            }
            previous = Some(node.val);
            next = node.right.clone();
        }
    }
}
