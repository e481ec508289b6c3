// expect: wrong-answer
// Stops comparing when either tree runs out of leaves.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn leaf_similar(root1: Option<Rc<RefCell<TreeNode>>>, root2: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (mut first, mut second) = (Vec::new(), Vec::new());
        Self::collect(&root1, &mut first);
        Self::collect(&root2, &mut second);
        first.iter().zip(&second).all(|(one, other)| one == other)
    }

    fn collect(tree: &Option<Rc<RefCell<TreeNode>>>, leaves: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if node.left.is_none() && node.right.is_none() {
            leaves.push(node.val);
        }
        Self::collect(&node.left, leaves);
        Self::collect(&node.right, leaves);
    }
}
