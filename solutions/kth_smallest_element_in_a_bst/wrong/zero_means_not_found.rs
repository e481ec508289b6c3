// expect: wrong-answer
// Uses 0 to say that the search goes on, although a node can hold it.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
        let (mut stack, mut next, mut seen) = (Vec::new(), root.clone(), 0);
        loop {
            while let Some(node) = next {
                next = node.borrow().left.clone();
                stack.push(node);
            }
            let node = stack.pop().expect("the tree has at least k nodes");
            seen += 1;
            if seen >= k && (node.borrow().val != 0 || (stack.is_empty() && node.borrow().right.is_none())) {
                return node.borrow().val;
            }
            next = node.borrow().right.clone();
        }
    }
}
