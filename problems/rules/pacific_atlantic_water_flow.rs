fn generate(random: &mut Random, kind: &str, heights: &mut Vec<Vec<i32>>) {
    match kind {
        "hill" => raise_hill(random, heights),
        "basin" => dig_basin(random, heights),
        _ => {}
    }
}

/// A flat floor inside a rim. A search from any cell of the floor covers all of it, and finds no ocean.
fn dig_basin(random: &mut Random, heights: &mut [Vec<i32>]) {
    let floor = random.between(0, 99_999);
    for row in 0..heights.len() {
        for column in 0..heights[0].len() {
            let is_rim = helpers::is_on_border(heights, row, column);
            heights[row][column] = if is_rim { random.between(floor + 1, 100_000) } else { floor };
        }
    }
}

/// A noisy hill drains far inland, which uniform noise does not.
fn raise_hill(random: &mut Random, heights: &mut [Vec<i32>]) {
    let (rows, columns) = (heights.len(), heights[0].len());
    let (top_row, top_column) = (random.below(rows), random.below(columns));
    let noise = random.between(2, 7);
    for row in 0..rows {
        for column in 0..columns {
            let distance = row.abs_diff(top_row) + column.abs_diff(top_column);
            heights[row][column] = 100_000 - distance as i32 - random.between(0, noise);
        }
    }
}
