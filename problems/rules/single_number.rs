fn validate(nums: &[i32]) -> Result<(), String> {
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    let unpaired: Vec<usize> = sorted.chunk_by(|a, b| a == b).map(<[i32]>::len).filter(|&count| count != 2).collect();
    if unpaired == [1] { Ok(()) } else { Err("one value must occur once, and every other twice".into()) }
}

fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let pairs = (nums.len() - 1) / 2;
    let reach = random.pick(&[pairs as i32 + 1, 30_000]);
    let mut values = random.distinct(pairs + 1, -reach, reach);
    for end in [-30_000, 30_000] {
        if kind == "extremes" && !values.contains(&end) {
            values[random.below(pairs + 1)] = end;
        }
    }
    if kind == "single-last" {
        values.sort_unstable();
    }
    *nums = [&values[..pairs], &values[..]].concat();
    if kind != "single-last" {
        helpers::sort_or_shuffle(random, kind, nums);
    }
}
