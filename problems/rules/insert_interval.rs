fn validate(intervals: &[Vec<i32>], _new_interval: &[i32]) -> Result<(), String> {
    match intervals.windows(2).find(|pair| pair[0][1] >= pair[1][0]) {
        Some(pair) => Err(format!("{:?} must end before {:?} starts", pair[0], pair[1])),
        None => Ok(()),
    }
}

/// Lays out separate intervals, and puts the new one's ends on or beside theirs.
fn generate(random: &mut Random, kind: &str, intervals: &mut Vec<Vec<i32>>, new_interval: &mut Vec<i32>) {
    if intervals.is_empty() {
        return;
    }
    let count = 2 * intervals.len();
    let span = if kind == "extremes" { 100_000 } else { count as i32 * random.between(1, 5) };
    let offset = random.pick(&[0, 100_000 - span]);
    let mut ends = random.distinct(count, offset, offset + span);
    ends.sort_unstable();
    for (interval, pair) in intervals.iter_mut().zip(ends.chunks(2)) {
        let end = if random.chance(0.8) { pair[1] } else { pair[0] };
        *interval = vec![pair[0], end];
    }
    let first = match kind {
        "ascending" => count - 1,
        "descending" => 0,
        _ => random.below(count),
    };
    let reach = random.pick(&[1, 4, count]);
    let second = (first + random.below(reach)).min(count - 1);
    *new_interval = [first, second].map(|end| (ends[end] + random.between(-2, 2)).clamp(0, 100_000)).to_vec();
    new_interval.sort_unstable();
}
