fn validate(mat: &[Vec<i32>]) -> Result<(), String> {
    if mat.iter().any(|row| row.contains(&0)) { Ok(()) } else { Err("there must be a 0".into()) }
}

// Few zeroes make for long distances, and a single line for the longest.
fn generate(random: &mut Random, kind: &str, mat: &mut Vec<Vec<i32>>) {
    match kind {
        "wide" => *mat = vec![mat.concat()],
        "tall" => *mat = vec![vec![1]; (mat.len() * mat[0].len() * 2).min(10_000)],
        "duplicates" | "extremes" | "constant" => {}
        _ => return,
    }
    let (rows, columns) = (mat.len(), mat[0].len());
    *mat = vec![vec![1; columns]; rows];
    if kind == "extremes" || random.chance(0.3) {
        mat[random.pick(&[0, rows - 1])][random.pick(&[0, columns - 1])] = 0;
        return;
    }
    for _ in 0..1 + random.below(4) {
        mat[random.below(rows)][random.below(columns)] = 0;
    }
}

fn explain(mat: &[Vec<i32>], row: usize, column: usize) -> String {
    let cells = (0..mat.len()).flat_map(|r| (0..mat[r].len()).map(move |c| (r, c)));
    let zeros = cells.filter(|&(r, c)| mat[r][c] == 0);
    match zeros.min_by_key(|&(r, c)| r.abs_diff(row) + c.abs_diff(column)) {
        Some((r, c)) if (r, c) != (row, column) => format!("a nearest zero is in row {r}, column {c}"),
        _ => "it is a zero itself".into(),
    }
}
