// Overlapping blocks of ones with a few holes give large answers and near misses.
fn generate(random: &mut Random, kind: &str, matrix: &mut Vec<Vec<char>>) {
    let (rows, columns) = (matrix.len(), matrix[0].len());
    if kind == "full" {
        *matrix = vec![vec!['1'; columns]; rows];
    }
    if ["duplicates", "extremes"].contains(&kind) {
        for _ in 0..1 + random.below(4) {
            let (height, width) = (1 + random.below(rows), 1 + random.below(columns));
            let (top, left) = (random.below(rows - height + 1), random.below(columns - width + 1));
            for cells in matrix[top..top + height].iter_mut() {
                cells[left..left + width].fill('1');
            }
        }
        for _ in 0..random.below(5) {
            matrix[random.below(rows)][random.below(columns)] = '0';
        }
    }
}
