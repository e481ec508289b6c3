/// Makes the inputs on which nothing is worth taking, the best run wraps round, or it is nearly the whole ring.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let count = nums.len();
    for (index, number) in nums.iter_mut().enumerate() {
        match kind {
            "all-negative" => *number = -number.abs().max(1),
            "rich-ends" => {
                let sign = if (count / 3..count - count / 3).contains(&index) { -1 } else { 1 };
                *number = sign * random.between(-10_000, 30_000);
            }
            "mostly-positive" => *number = random.between(-3000, 30_000),
            _ => {}
        }
    }
}
