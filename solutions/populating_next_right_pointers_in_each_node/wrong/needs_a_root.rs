// expect: runtime-error
// Forgets that the tree may be empty.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn connect(root: Link) -> Link {
        let mut level = vec![root.clone().unwrap()];
        while !level.is_empty() {
            for pair in level.windows(2) {
                pair[0].borrow_mut().next = Some(pair[1].clone());
            }
            let mut below = Vec::new();
            for node in level {
                below.extend(node.borrow().left.clone());
                below.extend(node.borrow().right.clone());
            }
            level = below;
        }
        root
    }
}
