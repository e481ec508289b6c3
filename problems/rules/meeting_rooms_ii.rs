/// Packs short meetings close together, so that many begin just as others end.
fn generate(random: &mut Random, kind: &str, intervals: &mut Vec<Vec<i32>>) {
    if kind == "extremes" || kind == "constant" || (kind == "random" && random.chance(0.5)) {
        return;
    }
    let (least, most) = (0, 1_000_000);
    let span = (intervals.len() as i32 * random.pick(&[1, 2, 10])).min(most - least);
    let offset = random.pick(&[least, (least + most - span) / 2, most - span]);
    let longest = random.pick(&[2, 5, 30]);
    for interval in intervals.iter_mut() {
        let start = offset + random.between(0, span - 1);
        *interval = vec![start, (start + random.between(1, longest)).min(most)];
    }
    match kind {
        "ascending" => intervals.sort(),
        "descending" => intervals.sort_by(|a, b| b.cmp(a)),
        _ => {}
    }
}
