/// Many random stones nearly always leave 0 or 1. A common factor, or an odd number of similar stones, prevents that.
/// A hidden tie has two sides of one weight but of unlike stones, which greedy methods miss.
/// Different multiples of 3 or 4 and a stone of 1 have many weights and no common factor, and still leave 2 or 3.
fn generate(random: &mut Random, kind: &str, stones: &mut Vec<i32>) {
    match kind {
        "common-factor" => {
            let factor = random.pick(&[2, 3, 10, 25]);
            stones.fill_with(|| factor * random.between(1, 100 / factor));
            stones[0] = (stones[0] - random.between(0, 1)).max(1);
        }
        "different-multiples" if stones.len() > 2 => {
            let factor = if stones.len() > 24 { 3 } else { random.pick(&[3, 4]) };
            let mut units = random.distinct(stones.len(), 1, 100 / factor);
            // Leaves out one unit so that the rest have an odd sum, if any will do.
            let total: i32 = units.iter().sum();
            let spare = units.iter().position(|unit| (total - unit) % 2 == 1).unwrap_or(0);
            units.remove(spare);
            *stones = units.into_iter().map(|unit| unit * factor).chain([1]).collect();
        }
        "all-heavy" => {
            stones.fill_with(|| random.between(96, 100));
            if stones.len().is_multiple_of(2) {
                stones[0] = random.between(1, 30);
            }
        }
        "hidden-tie" if stones.len() > 2 => {
            let heavy = (stones.len() - 1) / 2;
            let light = stones.len() - heavy;
            let unit = random.between(1, 100 / light as i32);
            stones[..heavy].fill(unit * light as i32);
            stones[heavy..].fill(unit * heavy as i32);
        }
        _ => return,
    }
    random.shuffle(stones);
}
