// expect: wrong-answer
// Gives up at a leaf before it has compared the leaf's value.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

impl Solution {
    pub fn search_bst(root: Option<Rc<RefCell<TreeNode>>>, val: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let mut node = root.clone()?;
        loop {
            if node.borrow().left.is_none() && node.borrow().right.is_none() {
                return None;
            }
            let order = val.cmp(&node.borrow().val);
            let next = match order {
                Ordering::Less => node.borrow().left.clone(),
                Ordering::Greater => node.borrow().right.clone(),
                Ordering::Equal => return Some(node),
            };
            node = next?;
        }
    }
}
