// expect: wrong-answer
// Adds in 32-bit floats, which skip whole numbers above 2^24.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn sum_numbers(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        total(&root, 0.0) as i32
    }
}

fn total(tree: &Option<Rc<RefCell<TreeNode>>>, above: f32) -> f32 {
    let Some(node) = tree else { return 0.0 };
    let node = node.borrow();
    let number = 10.0 * above + node.val as f32;
    if node.left.is_none() && node.right.is_none() {
        return number;
    }
    total(&node.left, number) + total(&node.right, number)
}
