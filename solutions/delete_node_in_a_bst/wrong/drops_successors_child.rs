// expect: wrong-answer
// Cuts the successor off as if it were a leaf, and loses its right subtree.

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
                let Some(right) = node.right.take() else { return node.left.take() };
                if node.left.is_none() {
                    return Some(right);
                }
                node.val = Self::smallest(&right);
                node.right = Self::cut_smallest(right);
            }
        }
        Some(root.clone())
    }

    fn cut_smallest(node: Rc<RefCell<TreeNode>>) -> Option<Rc<RefCell<TreeNode>>> {
        let left = node.borrow_mut().left.take()?;
        node.borrow_mut().left = Self::cut_smallest(left);
        Some(node)
    }

    fn smallest(node: &Rc<RefCell<TreeNode>>) -> i32 {
        let node = node.borrow();
        node.left.as_ref().map_or(node.val, Self::smallest)
    }
}
