// expect: wrong-answer
// Tests for the same side with a product that overflows.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let (p, q) = (p?.borrow().val, q?.borrow().val);
        let (low, high) = (p.min(q), p.max(q));
        let mut node = root.clone()?;
        loop {
            let value = node.borrow().val;
            let next = if (low - value).wrapping_mul(high - value) > 0 && high < value {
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
