/// Random values are never consecutive. This lays out small steps around zero, or near both ends of the range.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    if matches!(kind, "random" | "extremes") {
        return;
    }
    let steps_of_one = random.pick(&[0.4, 0.7, 0.95]);
    let mut span = 0;
    for value in nums.iter_mut() {
        *value = span;
        span += if random.chance(steps_of_one) { 1 } else { random.between(2, 3) };
    }
    let Some(&last) = nums.last() else { return };
    let (top, around_zero) = (i32::MAX - last, -random.between(0, last));
    let split = random.below(nums.len());
    let (low, high) = if kind == "far-apart" {
        (random.pick(&[i32::MIN, -2_000_000_000]), random.pick(&[0, top]))
    } else {
        let base = random.pick(&[around_zero, around_zero, 120, i32::MIN, top]);
        (base, base)
    };
    for (place, value) in nums.iter_mut().enumerate() {
        *value += if place < split { low } else { high };
    }
}
