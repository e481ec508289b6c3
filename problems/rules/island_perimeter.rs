fn validate(grid: &[Vec<i32>]) -> Result<(), String> {
    if helpers::regions(grid, 1).len() != 1 {
        return Err("there must be exactly one island".into());
    }
    if lake_cells(grid).is_empty() { Ok(()) } else { Err("the island has a lake".into()) }
}

// The draft's largest island is kept, and its lakes are filled.
fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    let (rows, columns) = (grid.len(), grid[0].len());
    if ["random", "duplicates"].contains(&kind) {
        for cell in grid.iter_mut().flatten() {
            *cell = i32::from(random.chance(0.62));
        }
    }
    let island = helpers::regions(grid, 1).into_iter().max_by_key(Vec::len);
    *grid = vec![vec![0; columns]; rows];
    for (row, column) in island.unwrap_or(vec![(random.below(rows), random.below(columns))]) {
        grid[row][column] = 1;
    }
    for (row, column) in lake_cells(grid) {
        grid[row][column] = 1;
    }
}

fn lake_cells(grid: &[Vec<i32>]) -> Vec<(usize, usize)> {
    let is_inner = |&(r, c): &(usize, usize)| !helpers::is_on_border(grid, r, c);
    helpers::regions(grid, 0).into_iter().filter(|water| water.iter().all(is_inner)).flatten().collect()
}
