/// Makes most totals even. Long lists nearly always split then, unless a common factor stands in the way.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    if kind == "two-apart" && nums.len() > 21 {
        keep_first_two_apart(random, nums);
        return;
    }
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

/// All but the first two are multiples of 3, so those two must part. A search that takes both meets dead ends such as
/// (21, 50) before it needs (2, 150), and a careless key confuses the two.
fn keep_first_two_apart(random: &mut Random, nums: &mut [i32]) {
    // Half the total is then near 150 or 1500: with its leading 1 dropped, what is left to take is a dead end.
    let total = if nums.len() < 60 { 300 } else { 3000 };
    let most_thirds = (2 * total / (3 * nums.len()) - 1).min(33) as i32;
    nums.fill_with(|| 3 * random.between(1, most_thirds));
    nums[0] = 1;
    nums[1] = if nums[2..].iter().sum::<i32>() % 2 == 0 { 1 } else { 4 };
}
