/// Many random stones nearly always leave 0 or 1. A common factor, or an odd number of similar stones, prevents that.
/// A hidden tie has two sides of one weight but of unlike stones, which greedy methods miss.
fn generate(random: &mut Random, kind: &str, stones: &mut Vec<i32>) {
    match kind {
        "common-factor" => {
            let factor = random.pick(&[2, 3, 10, 25]);
            stones.fill_with(|| factor * random.between(1, 100 / factor));
            stones[0] = (stones[0] - random.between(0, 1)).max(1);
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
