// expect: wrong-answer
// Compares the trees as preorder text, with a mark for each missing child.
// Nothing separates the values, so 1 above 23 reads the same as 12 above 3.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_same_tree(p: Option<Rc<RefCell<TreeNode>>>, q: Option<Rc<RefCell<TreeNode>>>) -> bool {
        text(&p) == text(&q)
    }
}

fn text(tree: &Option<Rc<RefCell<TreeNode>>>) -> String {
    let Some(node) = tree else { return "#".into() };
    let node = node.borrow();
    format!("{}{}{}", node.val, text(&node.left), text(&node.right))
}
