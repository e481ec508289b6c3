// expect: wrong-answer
// Takes the largest value of each level.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        let mut level = Vec::from_iter(root.clone());
        while let Some(last) = level.iter().max_by_key(|node| node.borrow().val) {
            view.push(last.borrow().val);
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        view
    }
}
