/// Keeps an unseen middle while hiring goes on, with ties that decide what is uncovered, or makes the groups barely meet.
fn generate(random: &mut Random, kind: &str, costs: &mut Vec<i32>, k: &mut i32, candidates: &mut i32) {
    let count = costs.len() as i32;
    match kind {
        "narrow" | "ties" => {
            *candidates = random.between(1, count.isqrt());
            *k = random.between((count / 4).max(1), (count / 2).max(1));
            if kind == "ties" {
                // The halves differ in their bargains, so it matters which side wins a tie.
                let shares = [random.fraction() / 2.0, random.fraction() / 2.0];
                for (index, cost) in (0..).zip(costs.iter_mut()) {
                    *cost =
                        if random.chance(shares[usize::from(2 * index < count)]) { random.between(1, 4) } else { 5 };
                }
            }
        }
        "groups-meet" => *candidates = (count / 2 + random.between(-1, 1)).clamp(1, count),
        "dear" => {
            costs.fill_with(|| random.between(90_000, 100_000));
            (*k, *candidates) = (count - count / 10, (count / 3).max(1));
        }
        _ => {}
    }
}
