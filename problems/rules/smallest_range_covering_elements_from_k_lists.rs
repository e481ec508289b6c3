/// Makes full lists with many close ranges: evenly spaced ones that tie, separate bands, or clusters of near equal width.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<Vec<i32>>) {
    if !["full", "periodic", "bands", "clusters"].contains(&kind) {
        return;
    }
    let count = nums.len() as i32;
    let length = nums.iter().map(Vec::len).max().unwrap() as i32;
    let base = random.pick(&[-100_000, -count * length / 2, 100_000 - (count + 5) * length]);
    for (index, list) in (0..).zip(nums.iter_mut()) {
        *list = (0..length)
            .map(|place| match kind {
                "full" => random.between(-100_000, 100_000),
                "periodic" => base + place * count + index,
                "bands" => base + index * length + place,
                _ => base + place * (count + 5) + random.between(0, count / 2 + 2),
            })
            .collect();
        list.sort_unstable();
    }
    random.shuffle(nums);
}
