fn validate(nums: &[i32]) -> Result<(), String> {
    let mut reach = 0;
    for (index, &jump) in nums.iter().enumerate() {
        if index > reach {
            return Err(format!("index {index} cannot be reached"));
        }
        reach = reach.max(index + jump as usize);
    }
    Ok(())
}

/// Shortens the jumps so that many are needed, and bridges every dead end.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let longest = if kind == "extremes" { 1000 } else { random.pick(&[1, 2, 3, 5, 10, 50]).min(nums.len() as i32) };
    let last = nums.len() - 1;
    let mut reach = 0;
    for (index, jump) in nums.iter_mut().enumerate() {
        *jump %= longest + 1;
        if *jump == 0 && reach == index && index < last {
            *jump = random.between(1, longest);
        }
        reach = reach.max(index + *jump as usize);
    }
}
