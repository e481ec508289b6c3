// expect: wrong-answer
// Opens a level for the missing children of the deepest leaves, whose sum of 0 beats negative ones.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_level_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut sums = Vec::new();
        Self::add(&root, 0, &mut sums);
        (0..sums.len()).min_by_key(|&depth| -sums[depth]).map_or(0, |depth| depth as i32 + 1)
    }

    fn add(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, sums: &mut Vec<i32>) {
        if depth == sums.len() {
            sums.push(0);
        }
        let Some(node) = tree else { return };
        let node = node.borrow();
        sums[depth] += node.val;
        Self::add(&node.left, depth + 1, sums);
        Self::add(&node.right, depth + 1, sums);
    }
}
