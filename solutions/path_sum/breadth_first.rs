// Queue each node with the sum of the values above it, and test the total at every leaf.
// Time O(n), extra space O(w) for a tree of width w.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn has_path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> bool {
        let mut queue = VecDeque::from_iter(root.map(|node| (node, 0)));
        while let Some((node, above)) = queue.pop_front() {
            let node = node.borrow();
            let sum = above + node.val;
            if node.left.is_none() && node.right.is_none() && sum == target_sum {
                return true;
            }
            queue.extend([&node.left, &node.right].into_iter().flatten().map(|child| (child.clone(), sum)));
        }
        false
    }
}
