//! Helpers for boards. A cell is `(row, column)`.

use super::Random;

const SIDES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const SIDES_AND_CORNERS: [(isize, isize); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The cells above, below, left and right of this one, in that order, without those that are off the board.
pub fn neighbours<T>(board: &[Vec<T>], row: usize, column: usize) -> Vec<(usize, usize)> {
    cells_at(&SIDES, board, row, column)
}

/// The up to eight cells that touch this one at a side or a corner, in reading order.
pub fn neighbours_with_diagonals<T>(board: &[Vec<T>], row: usize, column: usize) -> Vec<(usize, usize)> {
    cells_at(&SIDES_AND_CORNERS, board, row, column)
}

fn cells_at<T>(offsets: &[(isize, isize)], board: &[Vec<T>], row: usize, column: usize) -> Vec<(usize, usize)> {
    let mut cells = Vec::with_capacity(offsets.len());
    for &(down, across) in offsets {
        // A step back from 0 wraps round to an index that no board has.
        let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(across));
        if r < board.len() && c < board[r].len() {
            cells.push((r, c));
        }
    }
    cells
}

/// Whether a cell of the board is in the first or last row or column.
pub fn is_on_border<T>(board: &[Vec<T>], row: usize, column: usize) -> bool {
    row == 0 || column == 0 || row + 1 == board.len() || column + 1 == board[row].len()
}

/// The groups of cells that hold `value` and are joined by their sides, in the reading order of their first cells.
pub fn regions<T: PartialEq>(board: &[Vec<T>], value: T) -> Vec<Vec<(usize, usize)>> {
    let mut seen: Vec<Vec<bool>> = board.iter().map(|cells| vec![false; cells.len()]).collect();
    let mut found = Vec::new();
    for row in 0..board.len() {
        for column in 0..board[row].len() {
            let mut region = Vec::new();
            let mut pending = vec![(row, column)];
            while let Some((r, c)) = pending.pop() {
                if board[r][c] == value && !seen[r][c] {
                    seen[r][c] = true;
                    region.push((r, c));
                    pending.extend(neighbours(board, r, c));
                }
            }
            if !region.is_empty() {
                found.push(region);
            }
        }
    }
    found
}

/// A path of `length` cells that steps to a neighbour and visits no cell twice. It is shorter if it gets stuck.
pub fn random_path<T>(random: &mut Random, board: &[Vec<T>], length: usize) -> Vec<(usize, usize)> {
    if length == 0 || board.is_empty() {
        return Vec::new();
    }
    let row = random.below(board.len());
    if board[row].is_empty() {
        return Vec::new();
    }
    let column = random.below(board[row].len());
    let mut path = vec![(row, column)];
    while path.len() < length {
        let (row, column) = path[path.len() - 1];
        let mut steps = neighbours(board, row, column);
        steps.retain(|cell| !path.contains(cell));
        if steps.is_empty() {
            break;
        }
        path.push(random.pick(&steps));
    }
    path
}
