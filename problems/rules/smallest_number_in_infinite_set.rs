/// Adds back numbers that have left, or that are about to. `refill` pops for a third of the calls, adds back for
/// a third and pops again, and `only-pops` goes as far as the calls can.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let count = calls.len();
    let opening = random.below(count.div_ceil(2));
    let mut pops = 0;
    for (index, call) in calls.iter_mut().enumerate().skip(1) {
        let is_pop = match kind {
            "only-pops" => true,
            "refill" => 3 * index / count != 1,
            _ => index <= opening || index + 1 == count || random.chance(0.5),
        };
        pops += i32::from(is_pop);
        let most = if kind == "extremes" && random.chance(0.3) {
            1000
        } else if kind == "duplicates" {
            3
        } else {
            pops + 2
        };
        *call = if is_pop { Call::PopSmallest } else { Call::AddBack(random.between(1, most.min(1000))) };
    }
}
