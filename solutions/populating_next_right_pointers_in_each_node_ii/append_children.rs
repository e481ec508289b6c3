// Walk each level along its own links, and append every child to the level below.
// Time O(n), extra space O(1).

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn connect(root: Link) -> Link {
        let mut first = root.clone();
        while first.is_some() {
            let mut last: Link = None;
            for parent in std::iter::successors(first.take(), |node| node.borrow().next.clone()) {
                let parent = parent.borrow();
                for child in [&parent.left, &parent.right].into_iter().flatten() {
                    match last.replace(child.clone()) {
                        Some(previous) => previous.borrow_mut().next = Some(child.clone()),
                        None => first = Some(child.clone()),
                    }
                }
            }
        }
        root
    }
}
