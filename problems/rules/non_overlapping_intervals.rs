/// Packs short intervals close together, so that many can be kept and many touch.
fn generate(random: &mut Random, kind: &str, intervals: &mut Vec<Vec<i32>>) {
    if kind == "extremes" || kind == "constant" || (kind == "random" && random.chance(0.5)) {
        return;
    }
    *intervals = helpers::random_short_intervals(random, intervals.len(), -50_000, 50_000);
    helpers::sort_by_kind(kind, intervals);
}
