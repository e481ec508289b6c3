// expect: wrong-answer
// Merges four children that have one value, without asking whether they are
// leaves.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn construct(grid: Vec<Vec<i32>>) -> Link {
        build(&grid, 0, 0, grid.len())
    }
}

fn build(grid: &[Vec<i32>], top: usize, left: usize, side: usize) -> Link {
    if side == 1 {
        return Some(Rc::new(RefCell::new(Node::new(grid[top][left] == 1, true))));
    }
    let half = side / 2;
    let quarters =
        [(0, 0), (0, half), (half, 0), (half, half)].map(|(down, across)| build(grid, top + down, left + across, half));
    let values: Vec<bool> = quarters.iter().flatten().map(|quarter| quarter.borrow().val).collect();
    if values == [values[0]; 4] {
        return Some(Rc::new(RefCell::new(Node::new(values[0], true))));
    }
    let [top_left, top_right, bottom_left, bottom_right] = quarters;
    Some(Rc::new(RefCell::new(Node { val: true, is_leaf: false, top_left, top_right, bottom_left, bottom_right })))
}
