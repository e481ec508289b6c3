/// Assembles spaces, signs, zeros, digits and a tail. A random string starts with a letter, and gives 0.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    let length = s.len();
    let digits = match kind {
        "random" | "constant" => return,
        "jumbled" => {
            *s = random.word(length, "  +-.0019e");
            return;
        }
        "near-limit" => {
            let limit = random.pick(&[1i128 << 31, 1 << 31, 1 << 31, 10 << 31, 1 << 32, 1 << 63, 1 << 64]);
            let reach = random.pick(&[2, 12, 1000]);
            (limit + i128::from(random.between(-reach, reach))).to_string()
        }
        "long-digits" => random.word(length, "0123456789"),
        _ => {
            let count = 1 + random.below(11);
            random.word(count, "0123456789")
        }
    };
    let [spaces, zeros] = [" ", "0"].map(|filler| filler.repeat(random.pick(&[0, 0, 1, length / 3])));
    let sign = random.pick(&["", "", "", "+", "+", "-", "-", "-", "-", "+-", "--", "++", "- ", ".", "0 "]);
    let tail = random.pick(&["", "", "", " ", " 7", ".5", "e3", "E2", "-1", "+1", "x1F", "L", "z"]);
    *s = format!("{spaces}{sign}{zeros}{digits}{tail}");
    if !tail.is_empty() {
        *s += &random.word(length.saturating_sub(s.len()), "aZ019 +-.");
    }
    s.truncate(200);
}
