fn validate(calls: &[Call]) -> Result<(), String> {
    let times = calls.iter().filter_map(|call| if let Call::Set(_, _, time) = call { Some(time) } else { None });
    if times.is_sorted_by(|a, b| a < b) { Ok(()) } else { Err("the timestamps of set must strictly increase".into()) }
}

/// Draws keys from a pool, makes time advance, and asks about times at or next to those of a set.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    const LATEST: i32 = 10_000_000;
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789";
    let n = calls.len();
    let key_count = match kind {
        "one-key" => 1,
        "ascending" => 1 + n / 3,
        _ => 1 + random.below(3) + n / 2000,
    };
    let long = kind == "extremes" && n < 5000;
    let word = |random: &mut Random| {
        let length = if long { random.pick(&[1, 100]) } else { 1 + random.below(4) };
        random.word(length, LETTERS)
    };
    let keys: Vec<String> = (0..key_count).map(|_| word(random)).collect();
    let stride = random.pick(&[1, 3, LATEST / n as i32]);
    let mut now = if random.chance(0.2) { LATEST - stride * n as i32 } else { 0 };
    let mut written: Vec<(usize, i32)> = Vec::new();
    for call in &mut calls[1..] {
        let any_key = random.below(key_count);
        if random.chance(if written.is_empty() { 0.9 } else { 0.5 }) {
            now += random.between(1, stride);
            written.push((any_key, now));
            *call = Call::Set(keys[any_key].clone(), word(random), now);
            continue;
        }
        let (key, time) = if written.is_empty() { (any_key, 1) } else { random.pick(&written) };
        let key = if random.chance(0.8) { key } else { any_key };
        let time = random.pick(&[time - 1, time, time, time + 1, now, LATEST]);
        *call = Call::Get(keys[key].clone(), time.clamp(1, LATEST));
    }
}
