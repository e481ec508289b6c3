fn validate(grid: &[Vec<i32>]) -> Result<(), String> {
    let count = |value: i32| grid.iter().flatten().filter(|&&cell| cell == value).count();
    if count(1) == 1 && count(2) == 1 { Ok(()) } else { Err("there must be exactly one start and one end".into()) }
}

// A long random walk gives the start and the end, and the cells that it misses are usually blocked.
fn generate(random: &mut Random, _kind: &str, grid: &mut Vec<Vec<i32>>) {
    let (rows, columns) = (grid.len(), grid[0].len());
    let tries = random.pick(&[2, 8, 40]);
    let path = (0..tries).map(|_| helpers::random_path(random, grid, rows * columns)).max_by_key(Vec::len).unwrap();
    let off_the_path = if random.chance(0.85) { -1 } else { 0 };
    *grid = vec![vec![off_the_path; columns]; rows];
    for &(row, column) in &path {
        grid[row][column] = 0;
    }
    let end = if random.chance(0.85) { path[path.len() - 1] } else { random.pick(&path) };
    grid[path[0].0][path[0].1] = 1;
    grid[end.0][end.1] = 2;
}
