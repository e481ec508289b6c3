// Search depth first, and add each value to the sum of its depth. Then find the first greatest sum.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_level_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut sums = Vec::new();
        Self::add(&root, 0, &mut sums);
        (0..sums.len()).min_by_key(|&depth| -sums[depth]).map_or(0, |depth| depth as i32 + 1)
    }

    fn add(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, sums: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if depth == sums.len() {
            sums.push(0);
        }
        sums[depth] += node.val;
        Self::add(&node.left, depth + 1, sums);
        Self::add(&node.right, depth + 1, sums);
    }
}
