/// Shortens the intervals of some inputs, to leave gaps, and puts half the queries on or beside an end.
fn generate(random: &mut Random, kind: &str, intervals: &mut Vec<Vec<i32>>, queries: &mut Vec<i32>) {
    if kind == "short" {
        let longest = random.pick(&[3, 200]);
        for interval in intervals.iter_mut() {
            interval[1] = interval[1].min(interval[0] + random.between(0, longest));
        }
    } else if kind != "random" {
        return;
    }
    for query in queries {
        if random.chance(0.5) {
            let end = intervals[random.below(intervals.len())][random.below(2)];
            *query = (end + random.between(-1, 1)).clamp(1, 10_000_000);
        }
    }
}
