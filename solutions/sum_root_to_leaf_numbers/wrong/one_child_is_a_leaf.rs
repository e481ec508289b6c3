// expect: wrong-answer
// Ends a number at any node that lacks a child.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn sum_numbers(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        total(&root, 0)
    }
}

fn total(tree: &Option<Rc<RefCell<TreeNode>>>, above: i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let number = 10 * above + node.val;
    if node.left.is_none() || node.right.is_none() {
        return number;
    }
    total(&node.left, number) + total(&node.right, number)
}
