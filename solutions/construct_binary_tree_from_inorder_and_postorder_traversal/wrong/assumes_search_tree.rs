// expect: wrong-answer
// Finds a root in the inorder list by its rank, as if the list were sorted.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(mut inorder: Vec<i32>, mut postorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        inorder.sort_unstable();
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
    let right = build(middle + 1, end, positions, postorder);
    let left = build(start, middle, positions, postorder);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
