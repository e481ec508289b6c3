// Search breadth first, and note the value and the parent of each node. From a leaf with the right
// sum, follow the parents back to the root.
// Time O(n) plus the size of the answer, extra space O(n).

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        let (mut values, mut parents) = (Vec::new(), Vec::new());
        let mut queue = VecDeque::from_iter(root.map(|node| (node, None, 0)));
        while let Some((node, parent, above)) = queue.pop_front() {
            let node = node.borrow();
            let (place, sum) = (values.len(), above + node.val);
            values.push(node.val);
            parents.push(parent);
            if sum == target_sum && node.left.is_none() && node.right.is_none() {
                let upwards = std::iter::successors(Some(place), |&place| parents[place]);
                let mut path: Vec<i32> = upwards.map(|place| values[place]).collect();
                path.reverse();
                found.push(path);
            }
            queue
                .extend([&node.left, &node.right].into_iter().flatten().map(|child| (child.clone(), Some(place), sum)));
        }
        found
    }
}
