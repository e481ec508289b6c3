/// Moves most drafts of one sign to around 0, and plants a few triples.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let n = nums.len();
    if kind == "zeros" {
        for value in nums.iter_mut().skip(random.below(4)) {
            *value = 0;
        }
        return;
    }
    if kind == "lookalike" && n >= 6 {
        nums[..6].copy_from_slice(lookalike_triples(random).as_flattened());
        random.shuffle(nums);
        return;
    }
    if kind == "crowded" {
        // Some 20,000 triples at the largest, which is too many to search a list for.
        nums.fill_with(|| random.between(-200, 200));
        return;
    }
    if kind == "constant" {
        return;
    }
    let has_one_sign = nums.iter().all(|&value| value > 0) || nums.iter().all(|&value| value < 0);
    if has_one_sign && random.chance(0.85) {
        let centre = random.pick(nums);
        for value in nums.iter_mut() {
            *value -= centre;
        }
    }
    if kind == "random" {
        for _ in 0..random.below(4) {
            let sum = nums[random.below(n)] + nums[random.below(n)];
            nums[random.below(n)] = -sum.clamp(-100_000, 100_000);
        }
    }
}

/// Two sorted triples that agree in `first * base + second`, which some solutions take as the key of a triple.
fn lookalike_triples(random: &mut Random) -> [[i32; 3]; 2] {
    let base = random.pick(&[10, 31, 100, 1000, 10_000, 1 << 16]);
    let (first, second) = (random.between(-60_000, -59_000), random.between(28_000, 29_000));
    [(first, second), (first + 1, second - base)].map(|(a, b)| [a, b, -a - b])
}
