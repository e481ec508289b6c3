// expect: wrong-answer
// Assumes that p holds the smaller value.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let (p, q) = (p?.borrow().val, q?.borrow().val);
        let (low, high) = (p, q);
        let mut node = root.clone()?;
        loop {
            let value = node.borrow().val;
            let next = if high < value {
                node.borrow().left.clone()
            } else if low > value {
                node.borrow().right.clone()
            } else {
                return Some(node);
            };
            node = next?;
        }
    }
}
