/// The one right spelling of a number from 1 to 3999.
fn numeral(number: usize) -> String {
    let mut text = "M".repeat(number / 1000);
    for (place, symbols) in [(100, ['C', 'D', 'M']), (10, ['X', 'L', 'C']), (1, ['I', 'V', 'X'])] {
        let pattern = ["", "0", "00", "000", "01", "1", "10", "100", "1000", "02"][number / place % 10];
        text.extend(pattern.bytes().map(|digit| symbols[usize::from(digit - b'0')]));
    }
    text
}

fn validate(s: &str) -> Result<(), String> {
    static NUMERALS: std::sync::LazyLock<HashSet<String>> =
        std::sync::LazyLock::new(|| (1..4000).map(numeral).collect());
    if NUMERALS.contains(s) { Ok(()) } else { Err("s must be the Roman numeral of a number from 1 to 3999".into()) }
}

/// Spells a random number, since few strings of these letters are numerals. The longest drafts get the longest one.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    *s = numeral(if kind == "extremes" && s.len() == 15 { 3888 } else { 1 + random.below(3999) });
}
