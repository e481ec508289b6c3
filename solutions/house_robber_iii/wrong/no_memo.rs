// expect: time-limit
// Solves each subtree from its parent and again from its grandparent, which is exponential in the
// height.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn rob(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        root.as_ref().map_or(0, |node| Self::best(node))
    }

    fn best(house: &Rc<RefCell<TreeNode>>) -> i32 {
        let node = house.borrow();
        let (mut taken, mut skipped) = (node.val, 0);
        for child in node.left.iter().chain(&node.right) {
            skipped += Self::best(child);
            let child = child.borrow();
            for grandchild in child.left.iter().chain(&child.right) {
                taken += Self::best(grandchild);
            }
        }
        taken.max(skipped)
    }
}
