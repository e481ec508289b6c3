/// Scales the meetings to the rooms, so that the winner depends on ties and delays, which may pass 2^32 in `long-queue`.
fn generate(random: &mut Random, kind: &str, n: &mut i32, meetings: &mut Vec<Vec<i32>>) {
    // Room 1 gains a lead with short meetings, and keeps it while the delays grow to 2 * 10^10.
    if kind == "longest-queue" {
        *n = 2;
        let lead = random.between(3, 6);
        for (start, meeting) in (0..).zip(meetings.iter_mut()) {
            *meeting = vec![start, start + if (1..=lead).contains(&start) { 1 } else { 400_000 }];
        }
        random.shuffle(meetings);
        return;
    }
    if !["light", "crowded", "long-queue", "equal-lengths", "blockers"].contains(&kind) {
        return;
    }
    let count = meetings.len() as i32;
    *n = if kind == "long-queue" { random.between(3, 7) } else { random.between(2, (count / 2).clamp(2, 100)) };
    let blockers = if kind == "blockers" { random.between(1, *n - 1) } else { 0 };
    let mut start = 0;
    for (index, meeting) in (0..).zip(meetings.iter_mut()) {
        let length = match kind {
            _ if index < blockers => random.between(count, 2 * count),
            "light" | "blockers" => random.between(1, 3 * *n),
            "crowded" => random.between(1, 6 * *n),
            "equal-lengths" => random.pick(&[2 * *n, 2 * *n, 4 * *n]),
            _ => random.between(1, 500_000 - start),
        };
        *meeting = vec![start, start + length];
        start += random.between(1, 2);
    }
    random.shuffle(meetings);
}
