/// Draws keys from a pool a little larger than the cache, so that hits, ties and removals are all common. `churn`
/// removes a key on nearly every call, and `level` uses the keys of a full cache in rounds, so that most counts tie.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let count = calls.len();
    if kind == "hot-keys" && count >= 12 {
        hot_keys(random, calls);
        return;
    }
    let most = (count / 4).clamp(1, 10_000);
    let capacity = if matches!(kind, "extremes" | "churn" | "level") { most } else { 1 + random.below(most) };
    let spare = if kind == "churn" { 8 * capacity } else { 1 + random.below(capacity + 1) };
    let mut keys = random.distinct(capacity + spare, 1, 99_999);
    if kind == "extremes" {
        keys[..2].copy_from_slice(&[0, 100_000]);
    }
    calls[0] = Call::New(capacity as i32);
    for (index, call) in calls[1..].iter_mut().enumerate() {
        let value =
            if kind == "extremes" { random.pick(&[0, 1_000_000_000]) } else { random.between(0, 1_000_000_000) };
        *call = match kind {
            "churn" if index < count - count / 20 - 2 => Call::Put(keys[index % keys.len()], value),
            "level" if index < capacity => Call::Put(keys[index], value),
            "level" if index < count - 2 * capacity => {
                if index % capacity == 0 {
                    random.shuffle(&mut keys[..capacity]);
                }
                Call::Get(keys[index % capacity])
            }
            _ if random.chance(0.5) => Call::Put(random.pick(&keys), value),
            _ => Call::Get(random.pick(&keys)),
        };
    }
}

/// Uses one key a little more than a second, and then removes one. The rarer key is the more recent, so a count that is
/// capped, or that wraps at a power of two, picks the wrong one.
fn hot_keys(random: &mut Random, calls: &mut Vec<Call>) {
    let uses = 1 << ((calls.len() - 6) / 2).ilog2();
    let keys = random.distinct(3, 0, 100_000);
    *calls = vec![Call::New(2)];
    for (key, uses) in [(keys[0], uses), (keys[1], uses - 1)] {
        calls.push(Call::Put(key, key));
        calls.extend((1..uses).map(|_| Call::Get(key)));
    }
    calls.push(Call::Put(keys[2], 0));
    calls.extend(keys.into_iter().map(Call::Get));
}
