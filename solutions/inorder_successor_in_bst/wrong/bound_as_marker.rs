// expect: wrong-answer
// Starts the best value at 100,000, which a node may hold.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn inorder_successor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let value = p?.borrow().val;
        let (mut successor, mut best) = (None, 100_000);
        let mut link = root.clone();
        while let Some(node) = link {
            let here = node.borrow().val;
            link = if here > value { node.borrow().left.clone() } else { node.borrow().right.clone() };
            if value < here && here < best {
                (successor, best) = (Some(node), here);
            }
        }
        successor
    }
}
