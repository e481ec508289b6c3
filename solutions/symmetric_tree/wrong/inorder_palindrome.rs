// expect: wrong-answer
// Asks only whether the inorder values read the same backwards.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_symmetric(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let mut values = Vec::new();
        visit(&root, &mut values);
        values.iter().eq(values.iter().rev())
    }
}

fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, values: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    visit(&node.left, values);
    values.push(node.val);
    visit(&node.right, values);
}
