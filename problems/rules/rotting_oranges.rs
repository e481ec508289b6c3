// Mostly fresh oranges and few rotten ones, so that the rot has far to go.
fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    if ["random", "checker"].contains(&kind) {
        return;
    }
    let (rows, columns) = (grid.len(), grid[0].len());
    let corner = grid[0][0];
    let gaps = random.fraction() * 0.25;
    let keeps_pattern = ["snake", "spiral", "constant"].contains(&kind);
    for cell in grid.iter_mut().flatten() {
        let is_fresh = if keeps_pattern { *cell == corner } else { !random.chance(gaps) };
        *cell = i32::from(is_fresh);
    }
    if keeps_pattern {
        grid[0][0] = 2;
    } else {
        for _ in 0..random.pick(&[1, 1, 2, 3]) {
            grid[random.below(rows)][random.below(columns)] = 2;
        }
    }
}
