// expect: wrong-answer
// Starts the minimum at 10,000, the bound on the nodes rather than on their values.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn get_minimum_difference(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut smallest = 10_000;
        Self::visit(&root, &mut None, &mut smallest);
        smallest
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, previous: &mut Option<i32>, smallest: &mut i32) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        Self::visit(&node.left, previous, smallest);
        if let Some(before) = previous.replace(node.val) {
            *smallest = (*smallest).min(node.val - before);
        }
        Self::visit(&node.right, previous, smallest);
    }
}
