/// The products of the first 0, 1, 2, … values, if all fit.
fn running<'a>(values: impl Iterator<Item = &'a i32>) -> Option<Vec<i32>> {
    let mut products = vec![1i32];
    for &value in values {
        products.push(products[products.len() - 1].checked_mul(value)?);
    }
    Some(products)
}

fn validate(nums: &[i32]) -> Result<(), String> {
    let (Some(prefix), Some(suffix)) = (running(nums.iter()), running(nums.iter().rev())) else {
        return Err("the product of every prefix and suffix must fit in 32 bits".into());
    };
    let fits = (0..nums.len()).all(|index| prefix[index].checked_mul(suffix[nums.len() - 1 - index]).is_some());
    if fits { Ok(()) } else { Err("every item of the answer must fit in 32 bits".into()) }
}

/// Keeps as many factors as fit, makes the rest 1 or -1, and puts in a chosen number of zeros.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let n = nums.len();
    let mut product = 1i32;
    for index in random.distinct(n, 0, n as i32 - 1) {
        let value = &mut nums[index as usize];
        match product.checked_mul(value.abs()) {
            Some(next) if next > 0 => product = next,
            _ => *value = random.pick(&[1, -1]),
        }
    }
    let zeros = match kind {
        "one-zero" => 1,
        "many-zeros" => 2 + random.below(n / 2),
        _ => random.pick(&[0, 0, 0, 0, 0, 1, 2]),
    };
    for _ in 0..zeros {
        nums[random.below(n)] = 0;
    }
}
