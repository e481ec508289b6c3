// expect: wrong-answer
// Builds the left subtree first, from values that belong to the right one.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(inorder: Vec<i32>, mut postorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        let positions: HashMap<i32, usize> = inorder.into_iter().zip(0..).collect();
        build(0, postorder.len(), &positions, &mut postorder)
    }
}

fn build(
    start: usize,
    end: usize,
    positions: &HashMap<i32, usize>,
    postorder: &mut Vec<i32>,
) -> Option<Rc<RefCell<TreeNode>>> {
    if start >= end {
        return None;
    }
    let val = postorder.pop()?;
    let middle = positions[&val];
    let left = build(start, middle, positions, postorder);
    let right = build(middle + 1, end, positions, postorder);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
