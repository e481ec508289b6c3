// expect: wrong-answer
// Makes a leaf of any stretch whose ends are neighbours.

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
    if values.len() <= 2 {
        return Some(Rc::new(RefCell::new(TreeNode::new(values[0]))));
    }
    let middle = values.len() / 2;
    let (left, right) = (build(&values[..middle]), build(&values[middle + 1..]));
    Some(Rc::new(RefCell::new(TreeNode { val: values[middle], left, right })))
}
