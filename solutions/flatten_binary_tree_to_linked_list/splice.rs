// At each node, hang the right subtree from the rightmost node of the left one, and move the left
// one to the right. The preorder stays the same.
// Time O(n), extra space O(1).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn flatten(root: &mut Option<Rc<RefCell<TreeNode>>>) {
        let mut current = root.clone();
        while let Some(node) = current {
            let mut node = node.borrow_mut();
            if let Some(left) = node.left.take() {
                rightmost(left.clone()).borrow_mut().right = node.right.take();
                node.right = Some(left);
            }
            current = node.right.clone();
        }
    }
}

fn rightmost(mut node: Rc<RefCell<TreeNode>>) -> Rc<RefCell<TreeNode>> {
    while let Some(next) = node.clone().borrow().right.clone() {
        node = next;
    }
    node
}
