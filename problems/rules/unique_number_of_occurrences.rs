/// A long random list is always false. This deals out different counts, and half the time makes two of them equal.
fn generate(random: &mut Random, kind: &str, arr: &mut Vec<i32>) {
    if matches!(kind, "constant" | "extremes" | "duplicates") {
        return;
    }
    let mut room = arr.len();
    let mut counts = Vec::new();
    if kind == "large-groups" {
        // Two counts that are equal, or that differ by the size of a word or a byte.
        let gap = random.pick(&[0, 0, 32, 64, 256]);
        let gap = if gap + 2 <= room { gap } else { 0 };
        counts = vec![(room - gap) / 2, (room + gap) / 2];
    } else {
        let mut count = 1;
        while count <= room {
            counts.push(count);
            room -= count;
            count += if kind == "staircase" { 1 } else { 1 + random.below(4) };
        }
        if counts.len() > 1 && random.chance(0.5) {
            let larger = 1 + random.below(counts.len() - 1);
            counts[larger] = counts[random.below(larger)];
        }
    }
    let reach = random.pick(&[counts.len() as i32, 1000]);
    let values = random.distinct(counts.len(), -reach, reach);
    *arr = values.into_iter().zip(counts).flat_map(|(value, count)| vec![value; count]).collect();
    helpers::sort_or_shuffle(random, kind, arr);
}
