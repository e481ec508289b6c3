fn validate(triangle: &[Vec<i32>]) -> Result<(), String> {
    match (0..triangle.len()).find(|&row| triangle[row].len() != row + 1) {
        Some(row) => Err(format!("row {row} must have length {}", row + 1)),
        None => Ok(()),
    }
}

/// Gives the rows their lengths. Some kinds make the greatest sums, and some make every sum the 0 or -1 that a memo
/// may take for "unknown".
fn generate(random: &mut Random, kind: &str, triangle: &mut Vec<Vec<i32>>) {
    let drafted = triangle.concat();
    let (last, mut path) = (triangle.len() - 1, 0);
    let rightwards = random.pick(&[0.0, 0.5, 1.0]);
    for (row, numbers) in triangle.iter_mut().enumerate() {
        numbers.resize(row + 1, 0);
        numbers.fill_with(|| match kind {
            "all-zero" => 0,
            "all-minus-one" => -i32::from(row == last),
            "nearly-greatest" => random.between(9990, 10_000),
            "nearly-least" => random.between(-10_000, -9990),
            "hidden-path" => random.between(0, 99),
            _ => random.pick(&drafted),
        });
        if kind == "hidden-path" {
            // Dear at first, and the best only in the last rows.
            numbers[path] = if row + 3 > last { -10_000 } else { 100 };
            path += usize::from(random.chance(rightwards));
        }
    }
}
