fn validate(grid: &[Vec<i32>]) -> Result<(), String> {
    match helpers::regions(grid, 1).len() {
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
        grid[0][column] = 1;
        grid[side - 1][side - 1 - column] = 1;
        return;
    }
    let mut shores = [1, 2].map(|_| vec![(random.below(side), random.below(side))]);
    let steps = if kind == "dense" { 4 * side * side } else { random.pick(&[side / 2, 2 * side, side * side / 6]) };
    for step in 0..2 + steps {
        let island = 1 + step as i32 % 2;
        let shore = &mut shores[step % 2];
        if shore.is_empty() {
            continue;
        }
        // Growing from recent cells makes long arms.
        let reach = if ["snake", "spiral"].contains(&kind) { shore.len().min(4) } else { shore.len() };
        let (row, column) = shore.swap_remove(shore.len() - 1 - random.below(reach));
        let sides = helpers::neighbours(grid, row, column);
        let touches_other_island = sides.iter().any(|&(r, c)| grid[r][c] == 3 - island);
        if grid[row][column] == 0 && !touches_other_island {
            shore.extend(sides.into_iter().filter(|&(r, c)| grid[r][c] == 0));
            grid[row][column] = island;
        }
    }
    for cell in grid.iter_mut().flatten() {
        *cell = (*cell).min(1);
    }
}
