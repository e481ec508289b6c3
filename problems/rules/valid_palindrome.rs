/// Builds a palindrome in mixed case among punctuation, and changes one character of about half.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    if kind == "constant" {
        return;
    }
    let n = s.len();
    if kind == "false-palindrome"
        && let Some(text) = false_palindrome(random, n)
    {
        *s = text;
        return;
    }
    let (all, noise): (Vec<u8>, Vec<u8>) = (b' '..=b'~').partition(u8::is_ascii_alphanumeric);
    let (letters, noise) = if kind == "extremes" { (b"azAZ09".to_vec(), b"/:@[`{ ~".to_vec()) } else { (all, noise) };
    let count = match kind {
        "mostly-punctuation" => random.below(n.min(6) + 1),
        "duplicates" => n,
        _ => n - random.below(n / 2 + 1),
    };
    let mut kept: Vec<u8> = (0..count).map(|_| random.pick(&letters)).collect();
    for index in 0..count / 2 {
        let twin = kept[index];
        kept[count - 1 - index] = random.pick(&[twin.to_ascii_lowercase(), twin.to_ascii_uppercase()]);
    }
    if count > 0 && random.chance(0.55) {
        let anywhere = random.below(count);
        let index = random.pick(&[0, count / 2, anywhere, anywhere]);
        let other = random.pick(&letters);
        let near = random.pick(&[kept[index] ^ 1, kept[index] + 32, kept[index] - 32]);
        kept[index] = if near.is_ascii_alphanumeric() && random.chance(0.5) { near } else { other };
    }
    let mut holds_letter: Vec<bool> = (0..n).map(|index| index < count).collect();
    random.shuffle(&mut holds_letter);
    s.clear();
    for is_letter in holds_letter {
        if is_letter {
            s.extend(kept.pop().map(char::from));
        } else {
            s.push(char::from(random.pick(&noise)));
        }
    }
}

/// A text that is no palindrome, but has one rolling hash both ways if the arithmetic wraps. None if it is too short.
fn false_palindrome(random: &mut Random, length: usize) -> Option<String> {
    // The two halves collide in every odd base, and each is a palindrome, so reversing the whole only swaps them.
    let core = helpers::colliding_sequences(random, 31, 0, 2)?.concat();
    let first = b'a' + random.below(25) as u8;
    let margin = length.checked_sub(core.len())? / 2;
    let mut text = helpers::random_palindrome(random, 2 * margin, "abcxyz019");
    text.insert_str(margin, &String::from_iter(core.iter().map(|&item| char::from(first + item as u8))));
    Some(text)
}
