// expect: wrong-answer
// Takes a node without a right child for a leaf.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

impl Solution {
    pub fn delete_node(root: Option<Rc<RefCell<TreeNode>>>, key: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let root = root?;
        let mut node = root.borrow_mut();
        match key.cmp(&node.val) {
            Ordering::Less => node.left = Self::delete_node(node.left.take(), key),
            Ordering::Greater => node.right = Self::delete_node(node.right.take(), key),
            Ordering::Equal => {
                let right = node.right.take()?;
                if node.left.is_none() {
                    return Some(right);
                }
                node.val = Self::smallest(&right);
                node.right = Self::delete_node(Some(right), node.val);
            }
        }
        Some(root.clone())
    }

    fn smallest(node: &Rc<RefCell<TreeNode>>) -> i32 {
        let node = node.borrow();
        node.left.as_ref().map_or(node.val, Self::smallest)
    }
}
