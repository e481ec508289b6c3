fn validate(calls: &[Call]) -> Result<(), String> {
    let mut now = 0;
    for (index, call) in calls.iter().enumerate() {
        if let Call::Ping(time) = *call {
            if time <= now {
                return Err(format!("call {index} must come later than {now}"));
            }
            now = time;
        }
    }
    Ok(())
}

/// Moves a clock forward, often to within a millisecond of an earlier request's expiry. `every-millisecond` keeps the
/// window full, and `bursts` fills it and then empties much of it at once.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let count = calls.len();
    let stride = random.pick(&[3, 100, 1500, 4000]);
    let mut times = vec![if random.chance(0.5) { random.between(1, 3) } else { random.between(1, 900_000_000) }];
    for index in 1..count - 1 {
        let now = times[index - 1];
        let step = match kind {
            "every-millisecond" => 1,
            "bursts" if index % (count / 3 + 1) == 0 => random.between(1500, 3002),
            "bursts" => 1,
            _ if random.chance(0.3) => times[index - 1 - random.below(index.min(4))] + random.between(2999, 3001) - now,
            _ => random.between(1, stride),
        };
        times.push(now + step.max(1));
    }
    let shift = if kind == "extremes" { 1_000_000_000 - times[times.len() - 1] } else { 0 };
    for (call, time) in calls[1..].iter_mut().zip(times) {
        *call = Call::Ping(time + shift);
    }
}
