// Search depth first, and add each node to the sum and the count of its depth.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn average_of_levels(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<f64> {
        let mut totals = Vec::new();
        Self::add(&root, 0, &mut totals);
        totals.into_iter().map(|(sum, count)| sum / count).collect()
    }

    fn add(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, totals: &mut Vec<(f64, f64)>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if depth == totals.len() {
            totals.push((0.0, 0.0));
        }
        totals[depth].0 += f64::from(node.val);
        totals[depth].1 += 1.0;
        Self::add(&node.left, depth + 1, totals);
        Self::add(&node.right, depth + 1, totals);
    }
}
