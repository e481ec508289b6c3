fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    match kind {
        "all-greatest" => nums.fill(10_000),
        "all-negative" => nums.fill_with(|| random.between(-10_000, -1)),
        _ => {}
    }
}
