/// Random lists seldom repeat a value much. These kinds give several runs of copies, the largest answer, and values
/// that are confused when they are written without a separator.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    match kind {
        "few-values" => {
            let count = 2 + random.below(3);
            let values = random.distinct(count, -10, 10);
            nums.fill_with(|| random.pick(&values));
        }
        "all-different" => *nums = random.distinct(nums.len(), -10, 10),
        "similar-digits" => nums.fill_with(|| random.pick(&[-10, -1, 0, 1, 10])),
        _ => {}
    }
}
