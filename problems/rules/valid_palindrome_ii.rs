/// Builds palindromes with up to two stray letters, since a random string is nowhere near one.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    let length = s.len();
    if length < 5 || kind == "constant" {
        return;
    }
    let alphabet = random.pick(&["ab", "xyz", "abcdefghijklmnopqrstuvwxyz"]);
    *s = match kind {
        // Either removal matches for a long way, and only the centre decides.
        "long-doubt" => {
            let side = "ab".repeat((length - 1) / 4);
            let centre = random.word(length - 2 * side.len(), "aabbc");
            format!("{side}{centre}{side}")
        }
        // The answer is false, but no removal shows it before the centre.
        "plain-margins" => {
            let mut text = "a".repeat(length - 3);
            text.insert_str((length - 3) / 2, "bcd");
            text
        }
        _ => {
            let strays = random.pick(&[0, 1, 1, 2, 2, 2]);
            let mut text = helpers::random_palindrome(random, length - strays, alphabet);
            for _ in 0..strays {
                let anywhere = random.below(text.len());
                let place = random.pick(&[0, text.len(), text.len() / 2 - 1, anywhere, anywhere]);
                text.insert_str(place, &random.word(1, alphabet));
            }
            text
        }
    };
}
