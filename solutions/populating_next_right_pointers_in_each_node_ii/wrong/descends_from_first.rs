// expect: wrong-answer
// Starts each level at a child of the first node above it, which may be a leaf.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn connect(root: Link) -> Link {
        let mut start_of_level = root.clone();
        while let Some(first) = start_of_level {
            let mut previous: Link = None;
            for parent in std::iter::successors(Some(first.clone()), |node| node.borrow().next.clone()) {
                for child in parent.borrow().left.iter().chain(&parent.borrow().right) {
                    if let Some(previous) = previous.replace(child.clone()) {
                        previous.borrow_mut().next = Some(child.clone());
                    }
                }
            }
            start_of_level = first.borrow().left.clone().or(first.borrow().right.clone());
        }
        root
    }
}
