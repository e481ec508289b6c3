// expect: wrong-answer
// Starts the best sum at 0, which no negative level beats.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_level_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let (mut best_sum, mut best_number) = (0, 1);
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
