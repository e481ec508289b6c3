/// Relates `k` to the length: within one lap, sharing a factor with it, or within a step of whole laps.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    let length = nums.len() as i32;
    *k = match kind {
        "within-a-lap" => random.between(length / 3, length * 2 / 3),
        "common-factor" => {
            let divisors: Vec<i32> = (1..=length).filter(|divisor| length % divisor == 0).collect();
            let divisor = random.pick(&divisors);
            divisor * random.between(1, length / divisor)
        }
        "near-a-lap" => (length * random.between(1, 100_000 / length) + random.between(-1, 1)).min(100_000),
        _ => *k,
    };
}
