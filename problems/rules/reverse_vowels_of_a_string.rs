/// Only a tenth of the printable characters are vowels, so this varies their share and gathers them in one stretch.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    const VOWELS: &str = "aeiouAEIOU";
    let n = s.len();
    match kind {
        "only-vowels" => *s = random.word(n, VOWELS),
        "few-vowels" => {
            *s = random.word(n, "bcyYZ .!5");
            let count = random.below(n.min(6) + 1);
            let anywhere = random.below(n - count + 1);
            let start = random.pick(&[0, anywhere, n - count]);
            s.replace_range(start..start + count, &random.word(count, VOWELS));
        }
        "random" | "duplicates" => {
            *s = s
                .chars()
                .map(|old| if random.chance(0.4) { char::from(random.pick(VOWELS.as_bytes())) } else { old })
                .collect();
        }
        _ => {}
    }
}
