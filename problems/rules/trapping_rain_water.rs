/// A rough hill has pools at many levels, and a basin holds the most water there can be.
fn generate(random: &mut Random, kind: &str, height: &mut Vec<i32>) {
    let n = height.len();
    if kind == "rough-hill" {
        let peak = random.below(n);
        for (index, column) in height.iter_mut().enumerate() {
            *column = random.between(0, (100_000 - 100_000 * index.abs_diff(peak) / n) as i32);
        }
    } else if kind == "basin" {
        height.fill(0);
        height[0] = 100_000 - random.between(0, 1);
        height[n - 1] = 100_000 - random.between(0, 1);
    }
}
