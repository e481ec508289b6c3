// Queue each node with the largest value among its ancestors.
// Time O(n), extra space O(n).

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut good = 0;
        let mut queue = VecDeque::from([(root, i32::MIN)]);
        while let Some((tree, mut largest)) = queue.pop_front() {
            let Some(node) = tree else { continue };
            let node = node.borrow();
            if node.val >= largest {
                good += 1;
                largest = node.val;
            }
            queue.extend([(node.left.clone(), largest), (node.right.clone(), largest)]);
        }
        good
    }
}
