fn validate(schedule: &[Vec<Interval>]) -> Result<(), String> {
    match schedule.iter().position(|shifts| shifts.windows(2).any(|pair| pair[0].end >= pair[1].start)) {
        Some(employee) => Err(format!("the intervals of employee {employee} must be in order, and must not meet")),
        None => Ok(()),
    }
}

/// Pairs up each employee's times in order. Half of the inputs get short shifts, because a crowd leaves no gap.
fn generate(random: &mut Random, _kind: &str, schedule: &mut [Vec<Interval>]) {
    let shortening = random.pick(&[1, schedule.len() as i32]);
    for shifts in schedule {
        let times: BTreeSet<i32> = shifts.iter().flat_map(|shift| [shift.start, shift.end]).collect();
        let shift = |pair: &[i32]| Interval::new(pair[0], pair[0] + ((pair[1] - pair[0]) / shortening).max(1));
        *shifts = Vec::from_iter(times).chunks_exact(2).map(shift).collect();
    }
}
