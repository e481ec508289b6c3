/// Every shortest window, as a range of positions.
fn shortest(s: &[u8], t: &[u8]) -> Vec<std::ops::Range<usize>> {
    let mut needed = [0; 128];
    for &letter in t {
        needed[usize::from(letter)] += 1;
    }
    let mut missing = t.len();
    let mut start = 0;
    let mut windows = Vec::new();
    for (end, &letter) in s.iter().enumerate() {
        if needed[usize::from(letter)] > 0 {
            missing -= 1;
        }
        needed[usize::from(letter)] -= 1;
        if missing == 0 {
            while needed[usize::from(s[start])] < 0 {
                needed[usize::from(s[start])] += 1;
                start += 1;
            }
            windows.push(start..end + 1);
        }
    }
    let least = windows.iter().map(|window| window.len()).min();
    windows.retain(|window| Some(window.len()) == least);
    windows
}

fn validate(s: &str, t: &str) -> Result<(), String> {
    let windows = shortest(s.as_bytes(), t.as_bytes());
    let is_unique = windows.windows(2).all(|pair| s[pair[0].clone()] == s[pair[1].clone()]);
    if is_unique { Ok(()) } else { Err("the shortest window must be unique".into()) }
}

/// Mostly draws t from the letters of s, then spoils all the shortest windows but one.
fn generate(random: &mut Random, kind: &str, s: &mut String, t: &mut String) {
    let mut text = s.clone().into_bytes();
    let mut wanted = t.clone().into_bytes();
    let n = text.len();
    if kind == "far-apart" {
        text = random.word(n, "ab").into_bytes();
        text[0] = b'A';
        text[n - 1] = b'Z';
        wanted = vec![b'Z', random.pick(b"Aa")];
    } else if kind == "whole" || random.chance(0.85) {
        wanted = text.clone();
        random.shuffle(&mut wanted);
        if kind != "whole" {
            let most = random.pick(&[3, n.isqrt(), n / 2, n]);
            wanted.truncate(1 + random.below(most));
        }
        if random.chance(0.1) {
            wanted[0] = random.pick(b"AZaz");
        }
    }
    let windows = shortest(&text, &wanted);
    let filler = (b'a'..=b'z').chain(b'A'..=b'Z').find(|letter| !wanted.contains(letter));
    if let Some(filler) = filler
        && !windows.is_empty()
    {
        let kept = random.pick(&windows);
        for window in windows {
            if window.start < kept.start {
                text[window.start] = filler;
            } else if window.end > kept.end {
                text[window.end - 1] = filler;
            }
        }
    }
    *s = text.into_iter().map(char::from).collect();
    *t = wanted.into_iter().map(char::from).collect();
}
