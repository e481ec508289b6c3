/// Makes most totals even. Long lists nearly always split then, unless a common factor stands in the way.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    if kind == "common-factor" {
        let factor = random.pick(&[2, 4, 10, 50]);
        nums.fill_with(|| factor * random.between(1, 100 / factor));
    } else if kind == "nearly-equal" {
        nums.fill(100);
        for _ in 0..2 {
            let place = random.below(nums.len());
            nums[place] = random.between(95, 100);
        }
        nums.truncate((nums.len() - random.below(2)).max(1));
    }
    if nums.iter().sum::<i32>() % 2 == 1 && random.chance(0.85) {
        let place = random.below(nums.len());
        nums[place] += if nums[place] == 1 { 1 } else { -1 };
    }
}
