/// Lays out a day without clashes, and half the time lets one meeting run a moment into the next.
fn generate(random: &mut Random, kind: &str, intervals: &mut Vec<Vec<i32>>) {
    let count = intervals.len();
    if count < 2 || kind == "constant" {
        return;
    }
    let span = random.pick(&[2 * count as i32, 1_000_000]);
    let mut times = random.distinct(count + 1, 0, span);
    times.sort_unstable();
    if kind == "extremes" {
        times[0] = 0;
        times[count] = 1_000_000;
    }
    for (interval, slot) in intervals.iter_mut().zip(times.windows(2)) {
        *interval = vec![slot[0], if random.chance(0.5) { slot[1] } else { random.between(slot[0] + 1, slot[1]) }];
    }
    if kind != "duplicates" && random.chance(0.55) {
        let anywhere = random.below(count - 1);
        let late = random.pick(&[0, count - 2, anywhere]);
        intervals[late][1] = times[late + 1] + 1;
    }
    helpers::sort_or_shuffle(random, kind, intervals);
}
