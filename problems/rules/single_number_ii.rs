fn validate(nums: &[i32]) -> Result<(), String> {
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    let others: Vec<usize> = sorted.chunk_by(|a, b| a == b).map(<[i32]>::len).filter(|&count| count != 3).collect();
    if others == [1] { Ok(()) } else { Err("one value must occur once, and every other three times".into()) }
}

/// Makes triples and one single value, from a narrow range, the whole range, or either end of it.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let triples = (nums.len() - 1) / 3;
    let reach = triples as i32 + 1;
    let (low, high) = match kind {
        "shared-bits" => random.pick(&[(i32::MIN, i32::MIN + reach), (i32::MAX - reach, i32::MAX), (-reach, -1)]),
        _ => random.pick(&[(-reach, reach), (i32::MIN, i32::MAX)]),
    };
    let mut values = random.distinct(triples + 1, low, high);
    for end in [i32::MIN, i32::MAX] {
        if kind == "extremes" && !values.contains(&end) {
            values[random.below(triples + 1)] = end;
        }
    }
    if kind == "single-last" {
        values.sort_unstable();
    }
    *nums = [&values[..triples], &values[..triples], &values[..]].concat();
    if kind != "single-last" {
        helpers::sort_or_shuffle(random, kind, nums);
    }
}
