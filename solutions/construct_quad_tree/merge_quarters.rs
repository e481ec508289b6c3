// Build the four quarters, and merge them if they are equal leaves.
// Time O(cells), extra space O(log side).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn construct(grid: Vec<Vec<i32>>) -> Option<Rc<RefCell<Node>>> {
        Some(Rc::new(RefCell::new(build(&grid, 0, 0, grid.len()))))
    }
}

fn build(grid: &[Vec<i32>], top: usize, left: usize, side: usize) -> Node {
    let val = grid[top][left] == 1;
    if side == 1 {
        return Node::new(val, true);
    }
    let half = side / 2;
    let corners = [(top, left), (top, left + half), (top + half, left), (top + half, left + half)];
    let quarters = corners.map(|(top, left)| build(grid, top, left, half));
    if quarters.iter().all(|quarter| quarter.is_leaf && quarter.val == val) {
        return Node::new(val, true);
    }
    let [top_left, top_right, bottom_left, bottom_right] = quarters.map(|node| Some(Rc::new(RefCell::new(node))));
    Node { val, is_leaf: false, top_left, top_right, bottom_left, bottom_right }
}
