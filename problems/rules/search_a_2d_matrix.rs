fn validate(matrix: &[Vec<i32>], _target: i32) -> Result<(), String> {
    if !matrix.iter().all(|row| row.is_sorted()) {
        return Err("a row is not sorted".into());
    }
    let rows_rise = matrix.windows(2).all(|pair| pair[0].last() < pair[1].first());
    if rows_rise { Ok(()) } else { Err("a row does not start above the end of the row before".into()) }
}

fn generate(random: &mut Random, kind: &str, matrix: &mut Vec<Vec<i32>>, target: &mut i32) {
    let (rows, columns) = (matrix.len(), matrix[0].len());
    let count = rows * columns;
    let reach = if random.chance(0.5) { count as i32 } else { 10_000 };
    let mut values = random.distinct(count, -reach, reach);
    values.sort_unstable();
    if kind == "extremes" {
        values[0] = -10_000;
        values[count - 1] = 10_000;
    }
    for i in 1..count {
        if i % columns == 0 {
            continue;
        }
        let repeats = kind == "constant" || (kind == "duplicates" && random.chance(0.5));
        if repeats {
            values[i] = values[i - 1];
        }
    }
    let start = random.below(rows) * columns;
    let anywhere = random.below(count);
    let place = random.pick(&[0, count - 1, start, start + columns - 1, anywhere, anywhere]);
    *target = (values[place] + random.pick(&[-1, 0, 1])).clamp(-10_000, 10_000);
    *matrix = values.chunks(columns).map(<[i32]>::to_vec).collect();
}
