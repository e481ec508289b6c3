fn validate(numbers: &[i32], target: i32) -> Result<(), String> {
    let mut counts = HashMap::new();
    let mut pairs = 0;
    for &value in numbers {
        pairs += counts.get(&(target - value)).unwrap_or(&0);
        *counts.entry(value).or_insert(0) += 1;
    }
    if pairs == 1 { Ok(()) } else { Err(format!("exactly one pair must add up to target, but {pairs} do")) }
}

/// Takes two values for the pair, and nudges every value that would make another.
fn generate(random: &mut Random, _kind: &str, numbers: &mut Vec<i32>, target: &mut i32) {
    random.shuffle(numbers);
    if random.chance(0.15) {
        numbers[1] = numbers[0];
    }
    if (numbers[0] + numbers[1]).abs() > 1000 {
        numbers[1] = (*target - numbers[0]).clamp(-1000, 1000);
    }
    *target = numbers[0] + numbers[1];
    let mut seen = HashSet::from([numbers[0], numbers[1]]);
    for value in &mut numbers[2..] {
        let mut reach = 2;
        while seen.contains(&(*target - *value)) {
            *value = (*value + random.between(-reach, reach)).clamp(-1000, 1000);
            reach = (2 * reach).min(1000);
        }
        seen.insert(*value);
    }
    numbers.sort_unstable();
}
