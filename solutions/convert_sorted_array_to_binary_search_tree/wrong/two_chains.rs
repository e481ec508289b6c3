// expect: wrong-answer
// Balances the root, and hangs a chain on each side of it.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn sorted_array_to_bst(nums: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        build(&nums, nums.len() / 2)
    }
}

fn build(values: &[i32], middle: usize) -> Option<Rc<RefCell<TreeNode>>> {
    if values.is_empty() {
        return None;
    }
    let (left, right) = (build(&values[..middle], middle.saturating_sub(1)), build(&values[middle + 1..], 0));
    Some(Rc::new(RefCell::new(TreeNode { val: values[middle], left, right })))
}
