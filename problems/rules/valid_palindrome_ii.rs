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
        // A Thue-Morse word of odd order is no palindrome, yet has its reverse's hash in arithmetic that wraps.
        "hash-twin" => {
            let size = 1 << (((length - 1).ilog2() - 1) | 1).min(11);
            let word: String = (0..size).map(|place: usize| ['a', 'b'][place.count_ones() as usize % 2]).collect();
            let side = random.word((length - 1 - size) / 2, alphabet);
            format!("{side}{word}z{}", side.chars().rev().collect::<String>())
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
