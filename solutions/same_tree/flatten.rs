// A preorder listing that marks missing children determines a tree, so compare
// the two listings.
// Time O(n), extra space O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_same_tree(p: Option<Rc<RefCell<TreeNode>>>, q: Option<Rc<RefCell<TreeNode>>>) -> bool {
        Self::listing(p) == Self::listing(q)
    }

    fn listing(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Option<i32>> {
        let (mut listing, mut stack) = (Vec::new(), vec![root]);
        while let Some(tree) = stack.pop() {
            listing.push(tree.as_ref().map(|node| node.borrow().val));
            if let Some(node) = tree {
                stack.extend([node.borrow().right.clone(), node.borrow().left.clone()]);
            }
        }
        listing
    }
}
