// expect: wrong-answer
// Splits at the average of the first and last value, and not at the middle position.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn sorted_array_to_bst(nums: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        build(&nums)
    }
}

fn build(values: &[i32]) -> Option<Rc<RefCell<TreeNode>>> {
    if values.is_empty() {
        return None;
    }
    let middle = values.partition_point(|&value| 2 * value < values[0] + values[values.len() - 1]);
    let (left, right) = (build(&values[..middle]), build(&values[middle + 1..]));
    Some(Rc::new(RefCell::new(TreeNode { val: values[middle], left, right })))
}
