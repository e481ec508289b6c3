fn validate(path: &str) -> Result<(), String> {
    if path.starts_with('/') { Ok(()) } else { Err("the path must start with a slash".into()) }
}

/// Random letters seldom spell `..`, so this writes the path part by part.
fn generate(random: &mut Random, kind: &str, path: &mut String) {
    let n = path.len();
    let climbing = random.pick(&[0.1, 0.3, 0.5]);
    path.clear();
    while path.len() < n {
        path.push('/');
        let part = match kind {
            "down-and-up" if path.len() > n / 2 => "..".into(),
            "deep" | "down-and-up" => random.word(1, "abcXYZ_7"),
            "long-name" if random.chance(0.3) => {
                let alphabet = random.pick(&[".", "aZ0_."]);
                random.word(n / 3, alphabet)
            }
            _ if random.chance(climbing) => "..".into(),
            _ if random.chance(0.3) => random.pick(&["", "", ".", ".", "..."]).into(),
            _ => {
                let (length, alphabet) = (1 + random.below(4), random.pick(&["ab", "a..", "azAZ09_."]));
                random.word(length, alphabet)
            }
        };
        *path += &part;
    }
    path.truncate(n);
}
