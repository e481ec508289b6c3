// Every level must read the same from both ends, with a gap written for each missing child.
// Time O(n), extra space O(w) for a tree of width w.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_symmetric(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let mut level = vec![root];
        while !level.is_empty() {
            let values: Vec<_> = level.iter().map(|slot| slot.as_ref().map(|node| node.borrow().val)).collect();
            if !values.iter().eq(values.iter().rev()) {
                return false;
            }
            level = level
                .iter()
                .flatten()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .collect();
        }
        true
    }
}
