/// Makes the balance drift far from zero. In fair coin flips it stays close, and nearly the whole list is the answer.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let length = nums.len();
    let common = random.between(0, 1);
    match kind {
        "biased" => {
            let share = random.pick(&[0.55, 0.7, 0.9]);
            nums.fill_with(|| common ^ i32::from(!random.chance(share)));
        }
        "runs" => {
            let mut rest = &mut nums[..];
            while !rest.is_empty() {
                let (run, later) = rest.split_at_mut(rest.len().min(1 + random.below(length / 5 + 1)));
                run.fill(random.between(0, 1));
                rest = later;
            }
        }
        "out-and-back" => {
            nums.fill(1 - common);
            nums[..length / 2 + random.below(length / 3 + 1)].fill(common);
        }
        _ => {}
    }
}
