// The children of place i are at 2i and 2i + 1. Go level by level, and count each level's places
// from its first node, which keeps the numbers small.
// Time O(n), extra space O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn width_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut widest = 0;
        let mut level = Vec::from_iter(root.map(|node| (node, 0i64)));
        while let Some(&(_, first)) = level.first() {
            let mut below = Vec::new();
            for (node, place) in level {
                let (node, offset) = (node.borrow(), place - first);
                widest = widest.max(offset + 1);
                below.extend(node.left.clone().map(|child| (child, 2 * offset)));
                below.extend(node.right.clone().map(|child| (child, 2 * offset + 1)));
            }
            level = below;
        }
        widest as i32
    }
}
