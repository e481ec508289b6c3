/// The most routes from the top left cell to any one cell.
fn most_routes(grid: &[Vec<i32>]) -> u64 {
    let mut routes = vec![0u64; grid[0].len() + 1];
    routes[1] = 1;
    let mut most = 0;
    for cells in grid {
        for (column, &cell) in cells.iter().enumerate() {
            routes[column + 1] = if cell == 1 { 0 } else { routes[column + 1].saturating_add(routes[column]) };
            most = most.max(routes[column + 1]);
        }
    }
    most
}

/// A solution counts from one corner or the other, and C++ may not overflow on the way.
fn validate(grid: &[Vec<i32>]) -> Result<(), String> {
    let turned: Vec<Vec<i32>> = grid.iter().rev().map(|cells| cells.iter().rev().copied().collect()).collect();
    if most_routes(grid).max(most_routes(&turned)) > 2_000_000_000 {
        return Err("some cell has more than 2 * 10^9 routes from the start or to the end".into());
    }
    Ok(())
}

// One route is usually kept clear. Off it, a cell with too many routes from either corner is blocked, so that
// no count overflows in whichever direction a solution works.
fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    let (rows, columns) = (grid.len(), grid[0].len());
    if ["random", "duplicates", "extremes", "wide", "tall"].contains(&kind) {
        let density = random.fraction() * 0.25;
        for cell in grid.iter_mut().flatten() {
            *cell = i32::from(random.chance(density));
        }
    }
    let mut kept = vec![vec![false; columns]; rows];
    if random.chance(0.8) {
        let mut steps = [vec![(1, 0); rows - 1], vec![(0, 1); columns - 1]].concat();
        random.shuffle(&mut steps);
        let (mut row, mut column) = (0, 0);
        for (down, across) in [(0, 0)].into_iter().chain(steps) {
            row += down;
            column += across;
            grid[row][column] = 0;
            kept[row][column] = true;
        }
    }
    for backwards in [false, true] {
        let mut routes = vec![0i64; columns + 1];
        routes[1] = 1;
        for row in 0..rows {
            for column in 0..columns {
                let (r, c) = if backwards { (rows - 1 - row, columns - 1 - column) } else { (row, column) };
                let count = routes[column] + routes[column + 1];
                if count > 10_000_000 && !kept[r][c] {
                    grid[r][c] = 1;
                }
                routes[column + 1] = if grid[r][c] == 1 { 0 } else { count };
            }
        }
    }
}
