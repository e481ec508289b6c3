/// A long random list always holds an isolated prime. These kinds are connected, or miss that by little.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let count = nums.len();
    match kind {
        "connected" | "with-a-one" | "ascending" | "descending" => {
            // Each value is a multiple of a prime factor of an earlier one.
            let most = if count < 10 { random.pick(&[60, 1000, 100_000]) } else { 100_000 };
            nums[0] = random.between(2, most);
            for index in 1..count {
                let earlier = random.pick(&nums[..index]);
                let prime = random.pick(&prime_factors(earlier));
                nums[index] = prime * random.between(1, most / prime);
            }
            if kind == "with-a-one" {
                nums[0] = 1;
            }
        }
        "two-groups" | "one-bridge" => {
            // Primes that leave 1 when divided by 4 make one group, and the others another.
            for (index, value) in nums.iter_mut().enumerate() {
                let (base, side) = if index % 2 == 0 { (5, true) } else { (2, false) };
                let factors = prime_factors(random.between(1, 100_000 / base));
                *value = base * factors.into_iter().filter(|prime| (prime % 4 == 1) == side).product::<i32>();
            }
            if kind == "one-bridge" && count > 3 {
                let prime = random.pick(&[7, 317, 1009, 10_007, 19_997]);
                nums[..2].copy_from_slice(&[5 * prime, 2 * prime]);
            }
        }
        "prime-chain" => {
            let mut primes: Vec<i32> = (2..316).filter(|&number| prime_factors(number) == [number]).collect();
            random.shuffle(&mut primes);
            for (value, pair) in nums.iter_mut().zip(primes.windows(2).cycle()) {
                *value = pair[0] * pair[1];
            }
        }
        "one-prime" => nums.fill(random.pick(&[99_991, 99_989])),
        _ => return,
    }
    helpers::sort_or_shuffle(random, kind, nums);
}

fn prime_factors(mut number: i32) -> Vec<i32> {
    let mut factors = Vec::new();
    let mut divisor = 2;
    while divisor * divisor <= number {
        if number % divisor == 0 {
            factors.push(divisor);
            number /= divisor;
        } else {
            divisor += 1;
        }
    }
    factors.extend((number > 1).then_some(number));
    factors
}
