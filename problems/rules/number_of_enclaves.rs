// A border of water with a few gaps, so that much land is enclosed and some only just escapes.
fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    const LAND: i32 = 1;
    const WATER: i32 = 0;
    if !["moat", "duplicates", "extremes"].contains(&kind) {
        return;
    }
    let (rows, columns) = (grid.len(), grid[0].len());
    let land = random.pick(&[0.4, 0.6, 0.8]);
    for row in 0..rows {
        for column in 0..columns {
            let is_land = !helpers::is_on_border(grid, row, column) && random.chance(land);
            grid[row][column] = if is_land { LAND } else { WATER };
        }
    }
    for _ in 0..random.below(3) {
        let (row, column) = (random.below(rows), random.below(columns));
        let (row, column) = random.pick(&[(0, column), (rows - 1, column), (row, 0), (row, columns - 1)]);
        grid[row][column] = LAND;
    }
}
