// expect: wrong-answer
// Marks the nodes that it passes by raising their values, and forgets to
// restore them if the list ends.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

const MARK: i32 = 1_000_000;

impl Solution {
    pub fn detect_cycle(head: Link) -> Link {
        let mut node = head.clone()?;
        while node.borrow().val < MARK / 2 {
            node.borrow_mut().val += MARK;
            let next = node.borrow().next.clone();
            node = next?;
        }
        let mut current = head;
        while let Some(marked) = current.filter(|node| node.borrow().val >= MARK / 2) {
            marked.borrow_mut().val -= MARK;
            current = marked.borrow().next.clone();
        }
        Some(node)
    }
}
