// expect: wrong-answer
// Takes a square for a leaf if its four corners are alike.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn construct(grid: Vec<Vec<i32>>) -> Link {
        build(&grid, 0, 0, grid.len())
    }
}

fn build(grid: &[Vec<i32>], top: usize, left: usize, side: usize) -> Link {
    let (bottom, right) = (top + side - 1, left + side - 1);
    if [grid[top][right], grid[bottom][left], grid[bottom][right]] == [grid[top][left]; 3] {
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
