// Walk each level along its own links, and link the level below.
// Time O(n), extra space O(1).

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn connect(root: Link) -> Link {
        let mut leftmost = root.clone();
        while let Some(first) = leftmost {
            for parent in std::iter::successors(Some(first.clone()), |node| node.borrow().next.clone()) {
                let parent = parent.borrow();
                if let (Some(left), Some(right)) = (&parent.left, &parent.right) {
                    left.borrow_mut().next = Some(right.clone());
                    right.borrow_mut().next = parent.next.as_ref().and_then(|next| next.borrow().left.clone());
                }
            }
            leftmost = first.borrow().left.clone();
        }
        root
    }
}
