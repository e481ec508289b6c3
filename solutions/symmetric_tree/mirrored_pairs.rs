// Two trees mirror each other if their roots are equal, their outer subtrees mirror each other, and
// so do their inner ones.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_symmetric(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        root.is_none_or(|node| mirrors(&node.borrow().left, &node.borrow().right))
    }
}

fn mirrors(one: &Option<Rc<RefCell<TreeNode>>>, other: &Option<Rc<RefCell<TreeNode>>>) -> bool {
    let (Some(one), Some(other)) = (one, other) else { return one.is_none() && other.is_none() };
    let (one, other) = (one.borrow(), other.borrow());
    one.val == other.val && mirrors(&one.left, &other.right) && mirrors(&one.right, &other.left)
}
