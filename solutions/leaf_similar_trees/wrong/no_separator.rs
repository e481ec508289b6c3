// expect: wrong-answer
// Joins the values as text with nothing between them, so 1, 23 equals 12, 3.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn leaf_similar(root1: Option<Rc<RefCell<TreeNode>>>, root2: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (mut first, mut second) = (String::new(), String::new());
        Self::collect(&root1, &mut first);
        Self::collect(&root2, &mut second);
        first == second
    }

    fn collect(tree: &Option<Rc<RefCell<TreeNode>>>, leaves: &mut String) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if node.left.is_none() && node.right.is_none() {
            leaves.push_str(&node.val.to_string());
        }
        Self::collect(&node.left, leaves);
        Self::collect(&node.right, leaves);
    }
}
