/// A random grid has no pairs. This makes them by symmetry or by copying, and adds pairs that only just fail.
fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    let n = grid.len();
    match kind {
        "repeated-lines" | "lookalike" => {
            // A symmetric grid, in which indices of one class have equal rows and equal columns.
            let classes = 1 + random.below(n);
            let class: Vec<usize> = (0..n).map(|_| random.below(classes)).collect();
            *grid = class.iter().map(|&a| class.iter().map(|&b| grid[a.min(b)][a.max(b)]).collect()).collect();
        }
        "planted" | "duplicates" => {
            let (row, column) = (random.below(n), random.below(n));
            grid[row][column] = grid[row][row];
            let line = grid[row].clone();
            for (cells, &value) in grid.iter_mut().zip(&line) {
                cells[column] = value;
            }
        }
        "late-mismatch" => {
            let common = grid[0][0];
            for cells in &mut grid[..n - 1] {
                cells[..n - 1].fill(common);
            }
        }
        _ => {}
    }
    if kind == "lookalike" && n >= 3 {
        // Row 0 and column 0 differ in two places, yet agree in their joined digits, their values or a usual hash.
        let base = random.pick(&[10, 31, 37, 101, 131, 256, 1000, 10_007]);
        let pairs =
            [[1, 11, 11, 1], [12, 3, 1, 23], [5, 7, 7, 5], [1, base + 1, 2, 1], [base + 1, 1, 1, 2], [1, 65_537, 1, 1]];
        let anywhere = 1 + random.below(n - 2);
        let place = random.pick(&[anywhere, n - 2]);
        [grid[0][place], grid[0][place + 1], grid[place][0], grid[place + 1][0]] = random.pick(&pairs);
    }
}
