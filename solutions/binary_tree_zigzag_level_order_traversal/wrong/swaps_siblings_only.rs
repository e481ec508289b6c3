// expect: wrong-answer
// Changes the order in which each node gives its children, but not the order of the parents.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn zigzag_level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut rows = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            let values: Vec<i32> = level.iter().map(|node| node.borrow().val).collect();
            rows.push(values);
            level = level
                .iter()
                .flat_map(|node| {
                    let (left, right) = (node.borrow().left.clone(), node.borrow().right.clone());
                    if rows.len() % 2 == 1 { [right, left] } else { [left, right] }
                })
                .flatten()
                .collect();
        }
        rows
    }
}
