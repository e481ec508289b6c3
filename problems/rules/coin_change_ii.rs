/// The ways to pay each amount up to `amount`, saturating.
fn count_ways(amount: i32, coins: &[i32]) -> Vec<u32> {
    let mut ways = vec![0_u32; amount as usize + 1];
    ways[0] = 1;
    for &coin in coins {
        for sum in coin as usize..ways.len() {
            ways[sum] = ways[sum].saturating_add(ways[sum - coin as usize]);
        }
    }
    ways
}

fn validate(amount: i32, coins: &[i32]) -> Result<(), String> {
    let ways = count_ways(amount, coins)[amount as usize];
    if ways <= i32::MAX as u32 { Ok(()) } else { Err("the answer does not fit in 32 bits".into()) }
}

/// Brings the coins down to the scale of the amount, then lowers the amount until every count up to it fits.
fn generate(random: &mut Random, kind: &str, amount: &mut i32, coins: &mut Vec<i32>) {
    let count = coins.len();
    if kind == "large-coins" {
        *amount = (100 * count as i32).min(5000);
        *coins = random.distinct(count, *amount / 8, *amount);
    } else if kind != "extremes" {
        *amount = (*amount).max(random.between(0, 5 * count as i32));
        let greatest = (*amount / random.pick(&[1, 2, 10])).max(count as i32 + 3);
        *coins = random.distinct(count, 1, greatest);
    }
    *amount = count_ways(*amount, coins).into_iter().take_while(|&ways| ways <= i32::MAX as u32).count() as i32 - 1;
}
