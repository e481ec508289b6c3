// expect: wrong-answer
// Collects the nodes below each ancestor, but never the ancestor itself.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn distance_k(root: Option<Rc<RefCell<TreeNode>>>, target: Option<Rc<RefCell<TreeNode>>>, k: i32) -> Vec<i32> {
        let mut found = Vec::new();
        if let Some(target) = target {
            Self::locate(&root, target.borrow().val, k, &mut found);
        }
        found
    }
    fn locate(tree: &Option<Rc<RefCell<TreeNode>>>, target: i32, k: i32, found: &mut Vec<i32>) -> Option<i32> {
        let node = tree.as_ref()?.borrow();
        if node.val == target {
            Self::collect(tree, k, found);
            return Some(0);
        }
        for (side, other) in [(&node.left, &node.right), (&node.right, &node.left)] {
            let Some(below) = Self::locate(side, target, k, found) else { continue };
            let distance = below + 1;
            if distance < k {
                Self::collect(other, k - distance - 1, found);
            }
            return Some(distance);
        }
        None
    }

    fn collect(tree: &Option<Rc<RefCell<TreeNode>>>, depth: i32, found: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if depth == 0 {
            found.push(node.val);
        } else {
            Self::collect(&node.left, depth - 1, found);
            Self::collect(&node.right, depth - 1, found);
        }
    }
}
