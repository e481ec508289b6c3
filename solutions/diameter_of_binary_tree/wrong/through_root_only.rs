// expect: wrong-answer
// Measures only the path through the root.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut longest = 0;
        Self::height(&root, &mut longest);
        longest
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>, longest: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let (left, right) = (Self::height(&node.left, longest), Self::height(&node.right, longest));
        *longest = left + right;
        1 + left.max(right)
    }
}
