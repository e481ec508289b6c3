fn validate(schedule: &[Vec<Interval>]) -> Result<(), String> {
    match schedule.iter().position(|shifts| shifts.windows(2).any(|pair| pair[0].end >= pair[1].start)) {
        Some(employee) => Err(format!("the intervals of employee {employee} must be in order, and must not meet")),
        None => Ok(()),
    }
}

/// Pairs up each employee's times in order. Most inputs get short shifts, because a crowd leaves no gap.
fn generate(random: &mut Random, kind: &str, schedule: &mut [Vec<Interval>]) {
    let employees = schedule.len() as i32;
    let shortening = match kind {
        "few-gaps" => (employees / 8).max(1),
        "many-gaps" => employees * 4,
        _ => random.pick(&[1, employees, employees]),
    };
    for shifts in schedule {
        let times: BTreeSet<i32> = shifts.iter().flat_map(|shift| [shift.start, shift.end]).collect();
        let shift = |pair: &[i32]| Interval::new(pair[0], pair[0] + ((pair[1] - pair[0]) / shortening).max(1));
        *shifts = Vec::from_iter(times).chunks_exact(2).map(shift).collect();
    }
}
