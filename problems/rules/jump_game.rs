/// Lays a route that only just gets through, and half of the time walls it off at one index.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let length = nums.len();
    if length < 2 || ["extremes", "ascending", "constant"].contains(&kind) {
        return;
    }
    if kind == "one-leap" {
        nums.fill(0);
        nums[0] = length as i32 - 1;
        return;
    }
    let longest = random.pick(&[2, 3, 6, 40]);
    let zeros = random.pick(&[0.0, 0.5, 0.9]);
    let mut reach = 0;
    for (index, jump) in nums.iter_mut().enumerate() {
        *jump = if random.chance(zeros) { 0 } else { random.between(0, longest) };
        if reach == index && index + 1 < length {
            *jump = random.between(1, longest);
        }
        reach = reach.max(index + *jump as usize);
    }
    if kind == "countdown" {
        nums.fill(100_000);
    }
    if kind == "countdown" || random.chance(0.55) {
        let wall = if kind == "countdown" || random.chance(0.4) { length - 2 } else { random.below(length - 1) };
        for (index, jump) in nums[..=wall].iter_mut().enumerate() {
            *jump = (*jump).min((wall - index) as i32);
        }
    }
}
