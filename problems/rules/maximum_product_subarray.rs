/// The least and greatest products of runs that end at `number`, from those that end just before it.
fn extend((least, most): (i64, i64), number: i32) -> Option<(i64, i64)> {
    let number = i64::from(number);
    let new_least = number.min(least * number).min(most * number);
    let new_most = number.max(least * number).max(most * number);
    let fits = new_least >= i32::MIN.into() && new_most <= i32::MAX.into();
    if fits { Some((new_least, new_most)) } else { None }
}

fn validate(nums: &[i32]) -> Result<(), String> {
    match nums.iter().try_fold((1, 1), |products, &number| extend(products, number)) {
        Some(_) => Ok(()),
        None => Err("the product of some run does not fit in 32 bits".into()),
    }
}

/// Where a product would overflow, puts a zero, or a sign that keeps the run going.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let mut products = (1, 1);
    let length = nums.len() as f64;
    for number in nums {
        if kind == "mostly-signs" && (*number == 0 || !random.chance(12.0 / length)) {
            *number = random.pick(&[-1, 1]);
        }
        if extend(products, *number).is_none() {
            *number = if kind == "mostly-signs" { 1 } else { random.pick(&[-1, 0, 0, 1]) };
        }
        products = extend(products, *number).unwrap_or((0, 0));
    }
}
