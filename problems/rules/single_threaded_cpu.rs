/// Matches arrivals to durations, so that tasks arrive as others end, pile up, or leave the processor idle.
fn generate(random: &mut Random, kind: &str, tasks: &mut Vec<Vec<i32>>) {
    let count = tasks.len() as i32;
    let (first, span, longest) = match kind {
        "busy" => (1, 3 * count, 5),
        "backlog" => (1, count, 12),
        "late" => (1_000_000_000 - 2 * count, 2 * count, 5),
        "idle" => (1, count / 2, 9),
        _ => return,
    };
    let gap = if kind == "idle" { 999_999_999 / (span + 1) } else { 1 };
    for task in tasks.iter_mut() {
        *task = vec![first + gap * random.between(0, span), random.between(1, longest)];
    }
}
