/// Random values have no partners. This plants them, with kinds for many copies and for long searches.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    let n = nums.len();
    *k = (*k).max(if n > 1000 { 1_000_000 } else { 4 });
    match kind {
        "no-pairs" => {
            *k = (*k - 1) | 1;
            nums.fill_with(|| 2 * random.between(1, *k / 2));
        }
        "halves" => {
            *k -= *k % 2;
            nums.fill(*k / 2);
            nums[0] += random.between(0, 1);
        }
        "few-values" => {
            let values = [1, *k - 1, *k / 2, *k - *k / 2, *k];
            nums.fill_with(|| random.pick(&values));
        }
        "far-partners" => {
            for place in 0..n / 2 {
                nums[place] = random.between(1, *k / 2);
                nums[n - 1 - place] = *k - nums[place];
            }
        }
        "constant" => {}
        _ => {
            for _ in 0..n {
                let partner = *k - random.pick(nums);
                if partner > 0 {
                    nums[random.below(n)] = partner;
                }
            }
            helpers::sort_or_shuffle(random, kind, nums);
        }
    }
}
