/// Draws keys from a pool a little larger than the cache, so that hits, misses and removals are all common.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let count = calls.len() as i32;
    let Call::New(drafted) = calls[0] else { return };
    let most = (count / 4).clamp(1, 3000);
    let capacity = if kind == "extremes" || kind == "ascending" { most } else { 1 + (drafted - 1) % most };
    calls[0] = Call::New(capacity);
    let spare = random.between(1, capacity + 1);
    let mut keys = random.distinct((capacity + spare) as usize, 1, 9_999);
    if kind == "extremes" {
        keys[..2].copy_from_slice(&[0, 10_000]);
    }
    for (index, call) in calls.iter_mut().enumerate().skip(1) {
        let key = if kind == "ascending" { keys[index % keys.len()] } else { random.pick(&keys) };
        *call = match *call {
            Call::Put(_, value) if kind == "extremes" => Call::Put(key, value),
            _ if random.chance(0.5) => Call::Put(key, random.between(0, 100_000)),
            _ => Call::Get(key),
        };
    }
}
