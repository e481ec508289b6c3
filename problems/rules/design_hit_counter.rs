fn validate(calls: &[Call]) -> Result<(), String> {
    let mut now = 0;
    for (index, call) in calls.iter().enumerate() {
        if let Call::Hit(time) | Call::GetHits(time) = *call {
            if time < now {
                return Err(format!("call {index} goes back in time, from {now} to {time}"));
            }
            now = time;
        }
    }
    Ok(())
}

/// Moves a clock forward, often to the very second in which an earlier call expires. A `burst` puts nearly all its hits
/// in one second, and `every-second` puts one in each.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    const LAST: i32 = 2_000_000_000;

    let count = calls.len();
    let stride = random.pick(&[1, 10, 100, 400]);
    let mut now = if kind == "extremes" {
        LAST - random.between(0, stride * count as i32)
    } else if random.chance(0.7) {
        random.between(1, 5)
    } else {
        random.between(1, LAST)
    };
    let mut times = vec![now];
    let packed = if kind == "burst" || kind == "every-second" { count - count / 20 - 1 } else { 0 };
    for (index, call) in calls.iter_mut().enumerate().skip(1) {
        let next = if index < packed {
            now + i32::from(kind == "every-second")
        } else {
            match random.below(20) {
                0..=4 => now,
                5..=10 => times[random.below(times.len().div_ceil(2))] + random.between(299, 301),
                11 if packed == 0 => now + random.pick(&[300, 600, 65_536]),
                _ => now + random.between(0, stride),
            }
        };
        now = next.clamp(now, LAST);
        times.retain(|&time| time + 301 >= now);
        times.push(now);
        *call = if index < packed || (index + 1 < count && packed == 0 && random.chance(0.6)) {
            Call::Hit(now)
        } else {
            Call::GetHits(now)
        };
    }
}
