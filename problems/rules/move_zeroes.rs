fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let share = if kind == "constant" { 0.0 } else { random.pick(&[0.1, 0.3, 0.5, 0.8]) };
    for value in nums {
        if random.chance(share) {
            *value = 0;
        }
    }
}
