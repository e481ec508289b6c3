// Work upwards. A digit's weight is the sum of its place values in all the numbers that use it: 1
// for a leaf, and otherwise ten times the weights of its children.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn sum_numbers(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        sum_and_weight(&root).0 as i32
    }
}

fn sum_and_weight(tree: &Option<Rc<RefCell<TreeNode>>>) -> (i64, i64) {
    let Some(node) = tree else { return (0, 0) };
    let node = node.borrow();
    let (left_sum, left_weight) = sum_and_weight(&node.left);
    let (right_sum, right_weight) = sum_and_weight(&node.right);
    let weight = (10 * (left_weight + right_weight)).max(1);
    (left_sum + right_sum + weight * i64::from(node.val), weight)
}
