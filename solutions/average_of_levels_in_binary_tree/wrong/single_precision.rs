// expect: wrong-answer
// Adds in single precision, which loses the difference between large values of opposite sign.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn average_of_levels(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<f64> {
        let mut means = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            let mut sum = 0f32;
            let mut below = Vec::new();
            for node in &level {
                let node = node.borrow();
                sum += node.val as f32;
                below.extend(node.left.iter().chain(&node.right).cloned());
            }
            means.push(sum as f64 / level.len() as f64);
            level = below;
        }
        means
    }
}
