/// A random target is nearly always out of reach, so this sets it at or beside the sum of some stretch.
fn generate(random: &mut Random, kind: &str, target: &mut i32, nums: &mut Vec<i32>) {
    let n = nums.len();
    if kind == "spike" {
        nums.iter_mut().for_each(|value| *value = random.between(1, 2));
        let anywhere = random.below(n);
        nums[random.pick(&[0, anywhere, n - 1])] = 10_000;
        *target = 10_000 + random.between(0, n as i32 / 2);
        return;
    }
    let most = random.pick(&[n.isqrt(), n]);
    let length = 1 + random.below(most);
    let start = random.below(n - length + 1);
    let sum = match kind {
        "whole-list" => nums.iter().sum::<i32>(),
        "just-out-of-reach" => nums.iter().sum::<i32>() + 1,
        _ => nums[start..start + length].iter().sum::<i32>() + random.between(-1, 1),
    };
    *target = sum.clamp(1, 1_000_000_000);
}
