// expect: wrong-answer
// Orders a level by positions that double at every step down, and so outgrow 64 bits.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn zigzag_level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut rows = Vec::new();
        visit(&root, 0, 0, &mut rows);
        for (depth, row) in rows.iter_mut().enumerate() {
            row.sort_by_key(|&(position, _)| if depth % 2 == 0 { position } else { !position });
        }
        rows.into_iter().map(|row| row.into_iter().map(|(_, value)| value).collect()).collect()
    }
}

fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, position: i64, rows: &mut Vec<Vec<(i64, i32)>>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if depth == rows.len() {
        rows.push(Vec::new());
    }
    rows[depth].push((position, node.val));
    visit(&node.left, depth + 1, position << 1, rows);
    visit(&node.right, depth + 1, position << 1 | 1, rows);
}
