fn validate(grid: &[Vec<char>]) -> Result<(), String> {
    let hangs = grid.windows(2).any(|rows| rows[0].iter().zip(&rows[1]).any(|pair| pair == (&'#', &'.')));
    if hangs { Err("a stone hangs above an empty cell".into()) } else { Ok(()) }
}

// The draft's stones settle before the box is turned.
fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<char>>) {
    if ["duplicates", "extremes"].contains(&kind) {
        for cell in grid.iter_mut().flatten().filter(|cell| **cell == '*') {
            if random.chance(0.9) {
                *cell = random.pick(&['#', '.']);
            }
        }
    }
    for column in 0..grid[0].len() {
        let mut floor = grid.len();
        for row in (0..grid.len()).rev() {
            match grid[row][column] {
                '*' => floor = row,
                '#' => {
                    floor -= 1;
                    grid[row][column] = '.';
                    grid[floor][column] = '#';
                }
                _ => {}
            }
        }
    }
}

fn explain(grid: &[Vec<char>], row: usize, column: usize) -> String {
    let Some(cells) = grid.iter().rev().nth(column) else { return String::new() };
    if row >= cells.len() {
        return String::new();
    }
    if cells[row] == '*' {
        return "an obstacle turns with the box, and does not fall".into();
    }
    let top = cells[..row].iter().rposition(|&cell| cell == '*').map_or(0, |place| place + 1);
    let end = top + cells[top..].iter().take_while(|&&cell| cell != '*').count();
    let stones = cells[top..end].iter().filter(|&&cell| cell == '#').count();
    format!("stones fill the lowest {stones} of the cells from row {top} to row {} of this column", end - 1)
}
