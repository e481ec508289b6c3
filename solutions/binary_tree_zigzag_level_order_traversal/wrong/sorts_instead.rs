// expect: wrong-answer
// Sorts a level downwards where it should reverse it.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn zigzag_level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut rows = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            let mut values: Vec<i32> = level.iter().map(|node| node.borrow().val).collect();
            if rows.len() % 2 == 1 {
                values.sort_unstable_by(|a, b| b.cmp(a));
            }
            rows.push(values);
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        rows
    }
}
