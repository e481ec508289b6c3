fn validate(calls: &[Call]) -> Result<(), String> {
    let mut size = 0;
    for (index, call) in calls.iter().enumerate().skip(1) {
        size += if matches!(call, Call::Pop) { -1 } else { 1 };
        if size < 0 {
            return Err(format!("call {index} needs a stack that is not empty"));
        }
    }
    Ok(())
}

/// Pushes from a small pool, so that ties are common, and pops mostly in the second half. The problem's own kinds build
/// the whole stack first, which is the most work for a scan. A buried pair is the only repeat, at the very bottom.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let count = calls.len();
    let (pool, opening) = match kind {
        "all-different" => (count, count / 2),
        "buried-pair" => (count, count.saturating_sub(4)),
        "few-values" => (3, count / 2),
        "one-tower" => (2, count - count / 10),
        _ => (2 + random.below(count.isqrt()), 0),
    };
    let most = if kind == "duplicates" { pool as i32 } else { 1_000_000_000 };
    let mut values = random.distinct(pool, 0, most);
    if kind == "extremes" {
        values[..2].copy_from_slice(&[0, most]);
    }
    let mut size = 0;
    for (index, call) in calls.iter_mut().enumerate().skip(1) {
        let growth = if opening > 0 {
            0.1
        } else if 2 * index < count {
            0.75
        } else {
            0.3
        };
        *call = if index <= opening || size == 0 || random.chance(growth) {
            size += 1;
            Call::Push(match kind {
                "all-different" => values[index],
                "buried-pair" => values[index.saturating_sub(2)],
                "one-tower" => values[usize::from(index + 2 >= opening)],
                _ => random.pick(&values),
            })
        } else {
            size -= 1;
            Call::Pop
        };
    }
}
