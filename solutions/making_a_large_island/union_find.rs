// Join adjacent land in a disjoint set that keeps areas. Each water cell adds up the different
// roots around it.
// Time O(n log n) at worst for n cells, extra space O(n).

use std::collections::HashSet;

impl Solution {
    pub fn largest_island(grid: Vec<Vec<i32>>) -> i32 {
        let (side, cells) = (grid.len(), grid.concat());
        let land_beside = |cell: usize| {
            let (row, column) = (cell / side, cell % side);
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
                .into_iter()
                .filter(|&(r, c)| r < side && c < side && grid[r][c] == 1)
                .map(|(r, c)| r * side + c)
        };
        let mut parent: Vec<usize> = (0..cells.len()).collect();
        let mut areas = cells.clone();
        for cell in (0..cells.len()).filter(|&cell| cells[cell] == 1) {
            for next in land_beside(cell) {
                let (own, other) = (root(&mut parent, cell), root(&mut parent, next));
                if own != other {
                    parent[other] = own;
                    areas[own] += areas[other];
                }
            }
        }
        let filled = |cell: usize| {
            let roots: HashSet<usize> = land_beside(cell).map(|next| root(&mut parent, next)).collect();
            1 + roots.into_iter().map(|island| areas[island]).sum::<i32>()
        };
        (0..cells.len()).filter(|&cell| cells[cell] == 0).map(filled).max().unwrap_or(cells.len() as i32)
    }
}

fn root(parent: &mut [usize], mut cell: usize) -> usize {
    while parent[cell] != cell {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    cell
}
