// A noisy hill drains far inland, which uniform noise does not.
fn generate(random: &mut Random, kind: &str, heights: &mut Vec<Vec<i32>>) {
    if kind != "hill" {
        return;
    }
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
