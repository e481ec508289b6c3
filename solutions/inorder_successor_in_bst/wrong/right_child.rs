// expect: wrong-answer
// Takes the right child, and not the leftmost node below it.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn inorder_successor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let p = p?;
        if p.borrow().right.is_some() {
            return p.borrow().right.clone();
        }
        let value = p.borrow().val;
        let mut successor = None;
        let mut link = root.clone();
        while let Some(node) = link {
            if node.borrow().val > value {
                link = node.borrow().left.clone();
                successor = Some(node);
            } else {
                link = node.borrow().right.clone();
            }
        }
        successor
    }
}
