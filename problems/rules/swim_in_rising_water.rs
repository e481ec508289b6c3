fn validate(grid: &[Vec<i32>]) -> Result<(), String> {
    if HashSet::<i32>::from_iter(grid.concat()).len() == grid.len().pow(2) {
        Ok(())
    } else {
        Err("a height appears twice".into())
    }
}

// The cells are ranked, so a draft's pattern becomes a channel. Both ends are usually low, or they would be the answer.
fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    let side = grid.len();
    let draft = grid.concat();
    let mut cells: Vec<usize> = (0..side * side).collect();
    random.shuffle(&mut cells);
    if ["snake", "spiral"].contains(&kind) {
        cells.sort_by_key(|&cell| draft[cell] != draft[0]);
    }
    if kind == "hairpin" {
        cells.sort_by_key(|&cell| !is_on_hairpin(cell / side, cell % side, side));
    }
    if random.chance(0.8) {
        cells.sort_by_key(|&cell| cell != 0 && cell != side * side - 1);
    }
    let flipped = random.chance(0.5);
    for (height, cell) in (0..).zip(cells) {
        let (row, column) = if flipped { (cell % side, cell / side) } else { (cell / side, cell % side) };
        grid[row][column] = height;
    }
}

/// A channel that runs out along row 1 and back along row 11. A careless key confuses (1, 12) with (11, 2).
fn is_on_hairpin(row: usize, column: usize, side: usize) -> bool {
    let link = if (1..11).contains(&row) { side - 1 } else { 0 };
    [1, 11, side - 1].contains(&row) || column == link
}
