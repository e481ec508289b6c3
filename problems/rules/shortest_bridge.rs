fn validate(grid: &[Vec<i32>]) -> Result<(), String> {
    match regions(grid, 1).len() {
        2 => Ok(()),
        count => Err(format!("there must be two islands, not {count}")),
    }
}

// Two islands grow from random seeds, and never come to share a side.
fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    let side = grid.len();
    *grid = vec![vec![0; side]; side];
    if kind == "extremes" {
        let column = random.pick(&[0, side - 1]);
        (grid[0][column], grid[side - 1][side - 1 - column]) = (1, 1);
        return;
    }
    let mut shores = [1, 2].map(|_| vec![(random.below(side), random.below(side))]);
    let steps = if kind == "dense" { 4 * side * side } else { random.pick(&[side / 2, 2 * side, side * side / 6]) };
    for step in 0..2 + steps {
        let (island, shore) = (1 + step as i32 % 2, &mut shores[step % 2]);
        if shore.is_empty() {
            continue;
        }
        // Growing from recent cells makes long arms.
        let reach = if ["snake", "spiral"].contains(&kind) { shore.len().min(4) } else { shore.len() };
        let (row, column) = shore.swap_remove(shore.len() - 1 - random.below(reach));
        let sides =
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
                .into_iter()
                .filter(|&(r, c)| r < side && c < side);
        if grid[row][column] == 0 && sides.clone().all(|(r, c)| grid[r][c] != 3 - island) {
            shore.extend(sides.filter(|&(r, c)| grid[r][c] == 0));
            grid[row][column] = island;
        }
    }
    grid.iter_mut().flatten().for_each(|cell| *cell = (*cell).min(1));
}

/// The groups of cells that hold `value` and are joined by their sides.
fn regions(grid: &[Vec<i32>], value: i32) -> Vec<Vec<(usize, usize)>> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let (mut seen, mut found) = (vec![vec![false; columns]; rows], Vec::new());
    for row in 0..rows {
        for column in 0..columns {
            let (mut region, mut stack) = (Vec::new(), vec![(row, column)]);
            while let Some((r, c)) = stack.pop() {
                if r < rows && c < columns && grid[r][c] == value && !seen[r][c] {
                    seen[r][c] = true;
                    region.push((r, c));
                    stack.extend([(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]);
                }
            }
            if !region.is_empty() {
                found.push(region);
            }
        }
    }
    found
}
