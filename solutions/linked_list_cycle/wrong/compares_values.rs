// expect: wrong-answer
// Takes a value that comes again for a node that comes again.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let mut visited = HashSet::new();
        let mut current = head;
        while let Some(node) = current {
            if !visited.insert(node.borrow().val) {
                return true;
            }
            current = node.borrow().next.clone();
        }
        false
    }
}
