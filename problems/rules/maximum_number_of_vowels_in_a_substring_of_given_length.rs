/// Noise has few vowels, evenly spread. These kinds have counts near k, or one best window at an end or inside.
fn generate(random: &mut Random, kind: &str, s: &mut String, k: &mut i32) {
    let n = s.len();
    match kind {
        "mostly-vowels" => {
            *s = random.word(n, "aeiouaeiouy");
            *k = (n - random.below(n.div_ceil(4))) as i32;
        }
        "half" => {
            *s = random.word(n, "aeioubdnyz");
            *k = n.div_ceil(2) as i32;
        }
        "dense-patch" => {
            let length = *k as usize;
            let anywhere = random.below(n - length + 1);
            let start = random.pick(&[0, anywhere, n - length]);
            let mut patch = random.word(length, "aeiou");
            if random.chance(0.5) {
                patch.replace_range(length / 2..=length / 2, "t");
            }
            s.replace_range(start..start + length, &patch);
        }
        _ => {}
    }
}
