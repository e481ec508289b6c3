/// Noise nearly always has a triplet. A list has none just when it is two non-increasing lists interleaved, so
/// this builds those, and then often changes one item.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let n = nums.len();
    if n < 3 || matches!(kind, "ascending" | "descending" | "constant") {
        return;
    }
    nums.sort_unstable_by(|a, b| b.cmp(a));
    match kind {
        "low-then-high" => nums.rotate_left(n / 2),
        "late-third" => {
            // The pair comes first, and ever smaller values part it from the greatest.
            nums.rotate_left(1);
            nums.swap(0, 1);
        }
        _ => {
            let mut falls = [Vec::new(), Vec::new()];
            let apart = random.chance(0.5);
            for (index, &value) in nums.iter().enumerate().rev() {
                falls[if apart { usize::from(index < n / 2) } else { random.below(2) }].push(value);
            }
            for value in nums.iter_mut() {
                let side = random.below(2);
                *value = falls[side].pop().or_else(|| falls[1 - side].pop()).unwrap();
            }
            if kind == "one-change" || (kind != "two-falls" && random.chance(0.5)) {
                let anywhere = random.below(n);
                nums[random.pick(&[0, anywhere, n - 1, n - 1])] = random.pick(nums);
            }
        }
    }
}
