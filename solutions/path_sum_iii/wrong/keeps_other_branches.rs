// expect: wrong-answer
// Leaves a node's running sum in the map, where nodes of other branches find it.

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
        let mut paths = sums.get(&(sum - target)).copied().unwrap_or(0);
        *sums.entry(sum).or_insert(0) += 1;
        paths += Self::count(&node.left, sum, target, sums) + Self::count(&node.right, sum, target, sums);
        paths
    }
}
