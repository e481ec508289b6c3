/// Puts the answer at the two lower bounds that a search may start from: the greatest number, and the even share.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    if kind == "one-giant" {
        nums.fill_with(|| random.between(0, 2000));
        let place = random.below(nums.len());
        nums[place] = 1_000_000;
    } else if kind == "equal-pieces" {
        let mut piece = nums[..nums.len() / *k as usize].to_vec();
        nums.clear();
        for _ in 0..*k {
            random.shuffle(&mut piece);
            nums.extend(&piece);
        }
    }
}
