/// Works on a small pool of keys, so that repeats and hits are common. `fill` stores enough scattered keys to
/// collide in any table, removes some and looks for them all. `turnover` removes each key soon after storing it, which
/// clogs a table that marks removals.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let count = calls.len() - 1;
    let pool = match kind {
        "fill" => count * 2 / 5,
        "turnover" => count / 3,
        "extremes" => count,
        _ => random.below(count / 4 + 2),
    };
    let keys = if kind == "fill" { random.distinct(pool + 1, 0, 1_000_000) } else { colliding_keys(random, pool + 1) };
    for (index, call) in calls[1..].iter_mut().enumerate() {
        let key = random.pick(&keys);
        let value = if random.chance(0.2) { random.pick(&[0, 1_000_000]) } else { random.between(0, 1_000_000) };
        *call = match kind {
            "fill" | "extremes" if index < pool.min(count - count / 10) => Call::Put(keys[index], value),
            "fill" if index < count / 2 => Call::Remove(key),
            "fill" | "extremes" => Call::Get(keys[index % keys.len()]),
            "turnover" => match index % 3 {
                0 => Call::Put(keys[index / 3], value),
                1 => Call::Remove(keys[(index / 3).saturating_sub(2)]),
                _ => Call::Get(keys[(index / 3).saturating_sub(random.below(5))]),
            },
            _ => match random.below(5) {
                0 | 1 => Call::Put(key, value),
                2 => Call::Remove(key),
                _ => Call::Get(key),
            },
        };
    }
}

/// Keys that are often equal modulo a popular table size, and may include an end of the range.
fn colliding_keys(random: &mut Random, count: usize) -> Vec<i32> {
    let step = random.pick(&[1, 1, 16, 769, 997, 1000, 1009, 1024, 2069, 10_000, 10_007, 65_536, 100_000]);
    let step = if count as i32 * step > 1_000_000 { 1_000_000 / count as i32 } else { step };
    let offset = random.between(0, step - 1);
    let most = if random.chance(0.3) { count as i32 } else { 1_000_000 / step };
    let mut keys: Vec<i32> =
        random.distinct(count, 0, most - 1).into_iter().map(|index| index * step + offset).collect();
    if random.chance(0.4) {
        keys[0] = random.pick(&[0, 1_000_000]);
    }
    keys
}
