/// Puts one child just at the line or just short of it, and often moves a lone leader to an end.
fn generate(random: &mut Random, kind: &str, candies: &mut Vec<i32>, extra_candies: &mut i32) {
    if kind != "random" {
        return;
    }
    let n = candies.len();
    let most = random.between(*extra_candies + 2, 100);
    candies.fill_with(|| random.between(1, most - 1));
    candies[random.below(n)] = most - *extra_candies - random.between(0, 1);
    candies[random.pick(&[0, n / 2, n - 1])] = most;
}
