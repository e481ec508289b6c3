fn validate(calls: &[Call]) -> Result<(), String> {
    let Call::New(matrix) = &calls[0] else { return Ok(()) };
    let (rows, columns) = (matrix.len() as i32, matrix[0].len() as i32);
    for (index, call) in calls.iter().enumerate() {
        if let Call::SumRegion(row1, col1, row2, col2) = *call {
            let is_inside = row1 <= row2 && row2 < rows && col1 <= col2 && col2 < columns;
            if !is_inside {
                return Err(format!("call {index} needs row1 <= row2 < {rows} and col1 <= col2 < {columns}"));
            }
        }
    }
    Ok(())
}

/// Fits the rectangles to the matrix. `broad` ones differ from each other and cover nearly all of it, which is the most
/// work for a loop, and their cells are large and of one sign.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let Call::New(matrix) = &mut calls[0] else { return };
    if kind == "broad" {
        let sign = random.pick(&[-1, 1]);
        for cell in matrix.iter_mut().flatten() {
            *cell = sign * random.between(9_000, 10_000);
        }
    }
    let (rows, columns) = (matrix.len() as i32, matrix[0].len() as i32);
    for call in &mut calls[1..] {
        let ((row1, row2), (col1, col2)) = (span(random, kind, rows), span(random, kind, columns));
        *call = Call::SumRegion(row1, col1, row2, col2);
    }
}

fn span(random: &mut Random, kind: &str, length: i32) -> (i32, i32) {
    if kind == "broad" {
        let margin = length / 16;
        return (random.between(0, margin), length - 1 - random.between(0, margin));
    }
    let (one, other) = (random.between(0, length - 1), random.between(0, length - 1));
    (one.min(other), one.max(other))
}
