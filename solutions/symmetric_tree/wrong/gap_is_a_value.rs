// expect: wrong-answer
// Writes a gap as -100, which a node can hold.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_symmetric(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let mut level = vec![root];
        while !level.is_empty() {
            let values: Vec<_> =
                level.iter().map(|slot| slot.as_ref().map_or(-100, |node| node.borrow().val)).collect();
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
