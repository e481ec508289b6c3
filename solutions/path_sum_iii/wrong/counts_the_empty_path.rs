// expect: wrong-answer
// Stores a running sum before the lookup, so with a target of 0 it matches itself.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> i32 {
        Self::count(&root, 0, i64::from(target_sum), &mut HashMap::from([(0, 1)]))
    }

    fn count(tree: &Option<Rc<RefCell<TreeNode>>>, above: i64, target: i64, sums: &mut HashMap<i64, i32>) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let sum = above + i64::from(node.val);
        *sums.entry(sum).or_insert(0) += 1;
        let mut paths = sums.get(&(sum - target)).copied().unwrap_or(0);
        paths += Self::count(&node.left, sum, target, sums) + Self::count(&node.right, sum, target, sums);
        *sums.entry(sum).or_insert(0) -= 1;
        paths
    }
}
