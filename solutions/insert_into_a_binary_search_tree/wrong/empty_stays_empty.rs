// expect: wrong-answer
// Walks down to a parent for the new node, and has none in an empty tree.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn insert_into_bst(root: Option<Rc<RefCell<TreeNode>>>, val: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let mut parent = root.clone()?;
        loop {
            let mut node = parent.borrow_mut();
            let link = if val < node.val { &mut node.left } else { &mut node.right };
            let Some(child) = link.clone() else {
                *link = Some(Rc::new(RefCell::new(TreeNode::new(val))));
                return root;
            };
            drop(node);
            parent = child;
        }
    }
}
