// expect: wrong-answer
// Stops at the first value that comes again, which may be in another node.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

impl Solution {
    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let mut visited = HashSet::new();
        let mut node = head?;
        while visited.insert(node.borrow().val) {
            let next = node.borrow().next.clone();
            node = next?;
        }
        Some(node)
    }
}
