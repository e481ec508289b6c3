// expect: wrong-answer
// Requires a node to be strictly larger.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        Self::count(&root, i32::MIN)
    }

    fn count(tree: &Option<Rc<RefCell<TreeNode>>>, largest_above: i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let largest = largest_above.max(node.val);
        i32::from(node.val > largest_above) + Self::count(&node.left, largest) + Self::count(&node.right, largest)
    }
}
