// Number the places level by level from 1. After its leading 1, the bits of a number spell the way
// to that place, so a binary search can find the last place that holds a node.
// Time O(log^2 n), extra space O(1).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn count_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let (mut present, mut absent) = (0, 1);
        while Self::node_at(&root, absent).is_some() {
            (present, absent) = (absent, 2 * absent);
        }
        while absent - present > 1 {
            let middle = present + (absent - present) / 2;
            if Self::node_at(&root, middle).is_some() {
                present = middle;
            } else {
                absent = middle;
            }
        }
        present
    }

    fn node_at(root: &Option<Rc<RefCell<TreeNode>>>, place: i32) -> Option<Rc<RefCell<TreeNode>>> {
        (0..place.ilog2()).rev().try_fold(root.clone()?, |node, bit| {
            let node = node.borrow();
            if (place >> bit) & 1 == 0 { node.left.clone() } else { node.right.clone() }
        })
    }
}
