// expect: wrong-answer
// Decides that the right subtree is finished when its root's value was the last one written.
// Another node may have that value.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn postorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let (mut values, mut path, mut next) = (Vec::new(), Vec::new(), root);
        loop {
            while let Some(node) = next {
                next = node.borrow().left.clone();
                path.push(node);
            }
            let Some(top) = path.last().cloned() else { return values };
            next = top.borrow().right.clone().filter(|right| values.last() != Some(&right.borrow().val));
            if next.is_none() {
                values.push(top.borrow().val);
                path.pop();
            }
        }
    }
}
