// expect: wrong-answer
// Assumes that the nodes are numbered from 1, and returns the value of the last one.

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
        if present == 0 { 0 } else { Self::node_at(&root, present).unwrap().borrow().val }
    }

    fn node_at(root: &Option<Rc<RefCell<TreeNode>>>, place: i32) -> Option<Rc<RefCell<TreeNode>>> {
        (0..place.ilog2()).rev().try_fold(root.clone()?, |node, bit| {
            let node = node.borrow();
            if (place >> bit) & 1 == 0 { node.left.clone() } else { node.right.clone() }
        })
    }
}
