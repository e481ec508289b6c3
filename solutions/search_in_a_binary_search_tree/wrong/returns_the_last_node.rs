// expect: wrong-answer
// Returns the node where the search ends, even if it has another value.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

impl Solution {
    pub fn search_bst(root: Option<Rc<RefCell<TreeNode>>>, val: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let mut node = root.clone()?;
        loop {
            let order = val.cmp(&node.borrow().val);
            let next = match order {
                Ordering::Less => node.borrow().left.clone(),
                Ordering::Greater => node.borrow().right.clone(),
                Ordering::Equal => return Some(node),
            };
            let Some(next) = next else { return Some(node) };
            node = next;
        }
    }
}
