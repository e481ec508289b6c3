// A complete tree, whose place k has the children 2k and 2k + 1, is balanced. Walk its places in
// inorder, and hand out the values as they come.
// Time O(n), extra space O(log n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn sorted_array_to_bst(nums: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        fill(1, nums.len(), &mut nums.into_iter())
    }
}

fn fill(place: usize, count: usize, values: &mut impl Iterator<Item = i32>) -> Option<Rc<RefCell<TreeNode>>> {
    if place > count {
        return None;
    }
    let left = fill(2 * place, count, values);
    let val = values.next()?;
    let right = fill(2 * place + 1, count, values);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
