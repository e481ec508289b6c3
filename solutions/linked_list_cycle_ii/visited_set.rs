// Remember the address of every node that is passed. The first node to come
// again is the one at which the walk entered the loop.
// Time O(n), space O(n).

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

impl Solution {
    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let mut visited = HashSet::new();
        let mut node = head?;
        while visited.insert(Rc::as_ptr(&node)) {
            let next = node.borrow().next.clone();
            node = next?;
        }
        Some(node)
    }
}
