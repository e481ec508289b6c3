// expect: wrong-answer
// Looks at the length only in a leaf, although the best zigzag may end above one.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn longest_zig_zag(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut longest = 0;
        let mut pending = Vec::from_iter(root.map(|node| (node, 0, 0)));
        while let Some((node, ended_left, ended_right)) = pending.pop() {
            let node = node.borrow();
            if node.left.is_none() && node.right.is_none() {
                longest = longest.max(ended_left).max(ended_right);
            }
            pending.extend(node.left.clone().map(|child| (child, ended_right + 1, 0)));
            pending.extend(node.right.clone().map(|child| (child, 0, ended_left + 1)));
        }
        longest
    }
}
