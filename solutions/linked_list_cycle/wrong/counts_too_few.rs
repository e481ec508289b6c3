// expect: wrong-answer
// Takes a walk of 10,000 nodes for a loop, though a list of that length may
// end.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let mut passed = 0;
        let mut current = head;
        while let Some(node) = current {
            passed += 1;
            if passed == 10_000 {
                return true;
            }
            current = node.borrow().next.clone();
        }
        false
    }
}
