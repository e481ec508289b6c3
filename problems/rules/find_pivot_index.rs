/// Balances the list around a chosen index, exactly or to within one. A long random list hardly ever has a pivot.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let length = nums.len();
    let pivot = match kind {
        "random" | "duplicates" => random.below(length),
        "late-pivot" => length - 1,
        "tiny-values" => {
            nums.fill_with(|| random.between(-1, 1));
            random.below(length)
        }
        "large-sums" => {
            let sign = random.pick(&[-1, 1]);
            nums.fill_with(|| sign * random.between(900, 1000));
            length / 2
        }
        _ => return,
    };
    let mut excess = nums[..pivot].iter().sum::<i32>() - nums[pivot + 1..].iter().sum::<i32>();
    if kind != "late-pivot" {
        excess += random.pick(&[0, 0, 0, 1, -1]);
    }
    for index in (0..length).filter(|&index| index != pivot) {
        let side = if index < pivot { -1 } else { 1 };
        let mended = (nums[index] + side * excess).clamp(-1000, 1000);
        excess -= side * (mended - nums[index]);
        nums[index] = mended;
    }
}
