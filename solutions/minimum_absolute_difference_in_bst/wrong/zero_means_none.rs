// expect: wrong-answer
// Takes a previous value of 0 for no previous value.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn get_minimum_difference(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut smallest = i32::MAX;
        Self::visit(&root, &mut None, &mut smallest);
        smallest
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, previous: &mut Option<i32>, smallest: &mut i32) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        Self::visit(&node.left, previous, smallest);
        if let Some(before) = previous.replace(node.val).filter(|&before| before != 0) {
            *smallest = (*smallest).min(node.val - before);
        }
        Self::visit(&node.right, previous, smallest);
    }
}
