// expect: wrong-answer
// Makes the left subtree the largest perfect tree that fits, which gives the least height but not
// balance.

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
    let middle = (1 << values.len().ilog2()) - 1;
    let (left, right) = (build(&values[..middle]), build(&values[middle + 1..]));
    Some(Rc::new(RefCell::new(TreeNode { val: values[middle], left, right })))
}
