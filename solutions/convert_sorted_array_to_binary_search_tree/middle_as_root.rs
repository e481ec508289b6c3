// The middle value is the root, and the halves on either side of it are its subtrees.
// Time O(n), extra space O(log n).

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
    let middle = values.len() / 2;
    let (left, right) = (build(&values[..middle]), build(&values[middle + 1..]));
    Some(Rc::new(RefCell::new(TreeNode { val: values[middle], left, right })))
}
