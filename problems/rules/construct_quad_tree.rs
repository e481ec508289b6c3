fn validate(grid: &[Vec<i32>]) -> Result<(), String> {
    if grid.len().is_power_of_two() { Ok(()) } else { Err("the side must be a power of two".into()) }
}

fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    let (draft, side) = (grid.clone(), grid.len().next_power_of_two());
    let cell = |row: usize, column: usize| draft[row % draft.len()][column % draft.len()];
    *grid = (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect();
    if kind == "one-odd-cell" {
        *grid = vec![vec![draft[0][0]; side]; side];
        grid[random.below(side)][random.below(side)] ^= 1;
    }
    // Noise has hardly any large leaf.
    if side > 1 && (kind == "blocks" || kind == "duplicates") {
        for _ in 0..side {
            let block = side >> random.between(1, side.ilog2() as i32);
            let (top, left) = (block * random.below(side / block), block * random.below(side / block));
            let value = random.between(0, 1);
            for row in &mut grid[top..top + block] {
                row[left..left + block].fill(value);
            }
        }
    }
}
