// One path through every cell, and slopes with very many paths.
fn generate(random: &mut Random, kind: &str, matrix: &mut Vec<Vec<i32>>) {
    let (rows, columns) = (matrix.len(), matrix[0].len());
    let falling = random.chance(0.5);
    let noise = random.between(3, 9);
    for row in 0..rows {
        for column in 0..columns {
            let value = match kind {
                "snake" => (row * columns + if row % 2 == 0 { column } else { columns - 1 - column }) as i32,
                "slope" => (row + column) as i32,
                "rough-slope" => 3 * (row + columns - column) as i32 + random.between(0, noise),
                _ => return,
            };
            matrix[row][column] = if falling { i32::MAX - value } else { value };
        }
    }
}
