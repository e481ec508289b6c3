// expect: wrong-answer
// Marks the nodes that it has passed with a value that a node may have anyway.

use std::cell::RefCell;
use std::rc::Rc;

const PASSED: i32 = 100_000;

impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let mut current = head;
        while let Some(node) = current {
            if node.borrow().val == PASSED {
                return true;
            }
            node.borrow_mut().val = PASSED;
            current = node.borrow().next.clone();
        }
        false
    }
}
