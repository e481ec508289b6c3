/// Random intervals all merge into one, so most inputs get short ones.
fn generate(random: &mut Random, kind: &str, intervals: &mut Vec<Vec<i32>>) {
    if kind == "extremes" || kind == "constant" {
        return;
    }
    let count = intervals.len() as i32;
    let span = (count * random.pick(&[2, 4, 50])).min(10_000);
    let offset = random.pick(&[0, 10_000 - span]);
    let longest = span / count * random.between(1, 3);
    for interval in intervals.iter_mut() {
        let start = offset + random.between(0, span);
        *interval = vec![start, (start + random.between(0, longest)).min(10_000)];
    }
    helpers::sort_by_kind(kind, intervals);
}
