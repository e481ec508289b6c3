// Go left as far as possible, and stack the nodes on the way. Visit the top one, and do the same
// from its right child.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn inorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        let mut waiting = Vec::new();
        let mut current = root;
        loop {
            while let Some(node) = current {
                current = node.borrow().left.clone();
                waiting.push(node);
            }
            let Some(node) = waiting.pop() else { return values };
            values.push(node.borrow().val);
            current = node.borrow().right.clone();
        }
    }
}
