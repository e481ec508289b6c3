// Add up one level at a time, and keep the first level with the greatest sum.
// Time O(n), extra space O(w) for a widest level of w nodes.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_level_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let (mut best_sum, mut best_number) = (i32::MIN, 1);
        let mut level = Vec::from_iter(root);
        let mut number = 1;
        while !level.is_empty() {
            let mut sum = 0;
            for node in std::mem::take(&mut level) {
                let node = node.borrow();
                sum += node.val;
                level.extend(node.left.iter().chain(&node.right).cloned());
            }
            if sum > best_sum {
                (best_sum, best_number) = (sum, number);
            }
            number += 1;
        }
        best_number
    }
}
