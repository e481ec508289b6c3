/// Builds runs, with lengths at which the number of digits changes, and with digits among their characters.
fn generate(random: &mut Random, kind: &str, chars: &mut Vec<char>) {
    if !matches!(kind, "round-lengths" | "short-runs" | "duplicates") {
        return;
    }
    let draft = std::mem::take(chars);
    while chars.len() < draft.len() {
        let room = draft.len() - chars.len();
        let length = match kind {
            "short-runs" => 1 + random.below(3),
            "round-lengths" => {
                let lengths = [1, 2, 9, 10, 11, 20, 99, 100, 101, 110, 256, 999, 1000, 1001, 1010];
                let fitting = lengths.partition_point(|&length| length <= room);
                random.pick(&lengths[fitting / 2..fitting])
            }
            _ => 1 + random.below(room),
        };
        let character = random.pick(&['a', 'A', '0', '1', '2', '3', draft[chars.len()]]);
        chars.extend(std::iter::repeat_n(character, length.min(room)));
    }
}
