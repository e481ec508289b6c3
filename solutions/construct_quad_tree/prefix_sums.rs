// Work from the top down. A table of the 1s above and left of each corner
// counts those of any square at once. A square is a leaf if it has none, or
// nothing else.
// Time O(cells), space O(cells).

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn construct(grid: Vec<Vec<i32>>) -> Link {
        let side = grid.len();
        let mut sums = vec![vec![0; side + 1]; side + 1];
        for row in 0..side {
            for column in 0..side {
                sums[row + 1][column + 1] =
                    grid[row][column] + sums[row][column + 1] + sums[row + 1][column] - sums[row][column];
            }
        }
        build(&sums, 0, 0, side)
    }
}

fn build(sums: &[Vec<i32>], top: usize, left: usize, side: usize) -> Link {
    let (bottom, right) = (top + side, left + side);
    let ones = sums[bottom][right] - sums[top][right] - sums[bottom][left] + sums[top][left];
    if ones == 0 || ones as usize == side * side {
        return Some(Rc::new(RefCell::new(Node::new(ones > 0, true))));
    }
    let half = side / 2;
    Some(Rc::new(RefCell::new(Node {
        val: true,
        is_leaf: false,
        top_left: build(sums, top, left, half),
        top_right: build(sums, top, left + half, half),
        bottom_left: build(sums, top + half, left, half),
        bottom_right: build(sums, top + half, left + half, half),
    })))
}
