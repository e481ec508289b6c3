// Zeroes are made few, so that some rows and columns survive.
fn generate(random: &mut Random, kind: &str, matrix: &mut Vec<Vec<i32>>) {
    if kind == "constant" {
        return;
    }
    let (rows, columns) = (matrix.len(), matrix[0].len());
    for cell in matrix.iter_mut().flatten().filter(|cell| **cell == 0) {
        *cell = random.pick(&[-1, 1]);
    }
    for _ in 0..1 + random.below(rows.min(columns)) {
        let mut place = |count: usize| {
            let anywhere = random.below(count);
            if random.chance(0.8) { anywhere } else { random.pick(&[0, count - 1]) }
        };
        let (row, column) = (place(rows), place(columns));
        matrix[row][column] = 0;
    }
}

fn explain(matrix: &[Vec<i32>], row: usize, column: usize) -> String {
    let in_row = matrix.get(row).and_then(|cells| cells.iter().position(|&cell| cell == 0));
    let in_column = matrix.iter().position(|cells| cells.get(column) == Some(&0));
    match (in_row, in_column) {
        (Some(c), _) => format!("its row has a zero in column {c}"),
        (_, Some(r)) => format!("its column has a zero in row {r}"),
        _ => "neither its row nor its column had a zero, so it stays".into(),
    }
}
