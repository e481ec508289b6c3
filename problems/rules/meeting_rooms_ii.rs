/// Packs short meetings close together, so that many begin just as others end.
fn generate(random: &mut Random, kind: &str, intervals: &mut Vec<Vec<i32>>) {
    if kind == "extremes" || kind == "constant" || (kind == "random" && random.chance(0.5)) {
        return;
    }
    *intervals = helpers::random_short_intervals(random, intervals.len(), 0, 1_000_000);
    helpers::sort_by_kind(kind, intervals);
}
