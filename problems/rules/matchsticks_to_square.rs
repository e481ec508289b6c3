/// Random sticks hardly ever make a square, so most kinds cut four equal sides into pieces. A near square then moves a
/// unit from one stick to another. Nearly equal sticks fit in many ways before they fail.
fn generate(random: &mut Random, kind: &str, matchsticks: &mut Vec<i32>) {
    let count = matchsticks.len();
    if count < 4 || ["extremes", "constant", "duplicates"].contains(&kind) {
        return;
    }
    if kind == "nearly-equal" {
        let base = random.pick(&[100, 99_999_000]);
        matchsticks.fill_with(|| base + random.between(0, 30));
        matchsticks[0] += 4 - matchsticks.iter().sum::<i32>() % 4;
        return;
    }
    let mut pieces = [1; 4];
    for _ in 4..count {
        pieces[random.below(4)] += 1;
    }
    let most = random.pick(&[16, 40, 300, 100_000_000]);
    let side = random.between(most / 2, most).max(count as i32);
    matchsticks.clear();
    for piece_count in pieces {
        let mut cuts = random.distinct(piece_count - 1, 1, side - 1);
        cuts.extend([0, side]);
        cuts.sort_unstable();
        matchsticks.extend(cuts.windows(2).map(|pair| pair[1] - pair[0]));
    }
    if kind == "near-square" || (kind != "square" && random.chance(0.4)) {
        matchsticks[random.below(count)] += 1;
        matchsticks[random.below(count)] -= 1;
    }
    helpers::sort_or_shuffle(random, kind, matchsticks);
}
