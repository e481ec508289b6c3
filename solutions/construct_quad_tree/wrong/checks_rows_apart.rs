// expect: wrong-answer
// Checks that each row of a square is uniform, but not that the rows agree.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn construct(grid: Vec<Vec<i32>>) -> Link {
        build(&grid, 0, 0, grid.len())
    }
}

fn build(grid: &[Vec<i32>], top: usize, left: usize, side: usize) -> Link {
    if grid[top..top + side].iter().all(|row| row[left..left + side].iter().all(|&cell| cell == row[left])) {
        return Some(Rc::new(RefCell::new(Node::new(grid[top][left] == 1, true))));
    }
    let half = side / 2;
    Some(Rc::new(RefCell::new(Node {
        val: true,
        is_leaf: false,
        top_left: build(grid, top, left, half),
        top_right: build(grid, top, left + half, half),
        bottom_left: build(grid, top + half, left, half),
        bottom_right: build(grid, top + half, left + half, half),
    })))
}
