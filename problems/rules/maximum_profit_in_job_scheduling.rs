fn validate(start_time: &[i32], end_time: &[i32], _profit: &[i32]) -> Result<(), String> {
    match start_time.iter().zip(end_time).position(|(start, end)| start >= end) {
        Some(job) => Err(format!("job {job} must start before it ends")),
        None => Ok(()),
    }
}

/// Lays out jobs that touch, tie and overlap. In `half-long`, the job that fits next is far away in either order.
fn generate(
    random: &mut Random,
    kind: &str,
    start_time: &mut Vec<i32>,
    end_time: &mut Vec<i32>,
    profit: &mut Vec<i32>,
) {
    let count = start_time.len() as i32;
    let longest = random.pick(&[2, 5, 40]).min(count + 1);
    let mut jobs = Vec::new();
    for (index, (&first, &second)) in (1..).zip(start_time.iter().zip(end_time.iter())) {
        let near = random.between(1, count);
        let length = random.between(1, longest);
        jobs.push(match kind {
            "chain" => (index, index + 1),
            "crowded" => (near / 4 + 1, near / 4 + 1 + length),
            "half-long" => (index, index + count / 2 + 1),
            "late" => (1_000_000_000 - near - length + 1, 1_000_000_000 - near + 1),
            "ascending" | "descending" => (near, near + length),
            _ => (first.min(second), first.max(second).max(first.min(second) + 1)),
        });
    }
    helpers::sort_or_shuffle(random, kind, &mut jobs);
    (*start_time, *end_time) = jobs.into_iter().unzip();
    if kind == "chain" && random.chance(0.5) {
        profit.fill_with(|| random.between(9990, 10_000));
    }
}
