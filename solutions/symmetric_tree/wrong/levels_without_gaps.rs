// expect: wrong-answer
// Compares the values of each level, and not where its gaps are.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_symmetric(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let mut level = vec![root];
        while !level.is_empty() {
            let values: Vec<_> = level.iter().flatten().map(|node| node.borrow().val).collect();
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
