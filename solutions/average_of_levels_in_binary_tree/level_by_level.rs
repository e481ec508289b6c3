// Hold one level at a time. Average its values, and collect its children as the next level.
// Time O(n), extra space O(w) for a widest level of w nodes.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn average_of_levels(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<f64> {
        let mut means = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            let mut sum = 0;
            let mut below = Vec::new();
            for node in &level {
                let node = node.borrow();
                sum += i64::from(node.val);
                below.extend(node.left.iter().chain(&node.right).cloned());
            }
            means.push(sum as f64 / level.len() as f64);
            level = below;
        }
        means
    }
}
