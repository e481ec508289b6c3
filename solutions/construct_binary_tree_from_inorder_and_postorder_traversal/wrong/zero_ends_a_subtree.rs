// expect: wrong-answer
// Builds until inorder reaches a stop value, and gives the root the stop value 0, which a node can
// hold.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(mut inorder: Vec<i32>, mut postorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        build(&mut inorder, &mut postorder, 0)
    }
}

fn build(inorder: &mut Vec<i32>, postorder: &mut Vec<i32>, stop: i32) -> Option<Rc<RefCell<TreeNode>>> {
    if *inorder.last()? == stop {
        return None;
    }
    let val = postorder.pop()?;
    let right = build(inorder, postorder, val);
    inorder.pop();
    let left = build(inorder, postorder, stop);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
