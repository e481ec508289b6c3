// Walk down as a search for a value just above p would. Every node at which the
// walk turns left is greater than p, and each is smaller than the one before.
// Time O(h) for a tree of height h, extra space O(1).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn inorder_successor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let value = p?.borrow().val;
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
