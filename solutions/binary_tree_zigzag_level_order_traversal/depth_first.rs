// A depth-first walk meets the nodes of each level from left to right. Add each value to the back
// of its row at an even depth, and to the front at an odd one.
// Time O(n), space O(n).

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn zigzag_level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut rows = Vec::new();
        visit(&root, 0, &mut rows);
        rows.into_iter().map(Vec::from).collect()
    }
}

fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, rows: &mut Vec<VecDeque<i32>>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if depth == rows.len() {
        rows.push(VecDeque::new());
    }
    if depth.is_multiple_of(2) {
        rows[depth].push_back(node.val);
    } else {
        rows[depth].push_front(node.val);
    }
    visit(&node.left, depth + 1, rows);
    visit(&node.right, depth + 1, rows);
}
