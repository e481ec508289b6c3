// Remember the address of every node that is passed. The list loops if one
// comes again. Values would not do, since two nodes may have the same.
// Time O(n), space O(n).

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let mut visited = HashSet::new();
        let mut current = head;
        while let Some(node) = current {
            if !visited.insert(Rc::as_ptr(&node)) {
                return true;
            }
            current = node.borrow().next.clone();
        }
        false
    }
}
