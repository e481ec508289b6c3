// expect: wrong-answer
// Reads hexadecimal after `0x`, as JavaScript's `parseInt` does when it is
// given no base.

impl Solution {
    pub fn my_atoi(s: String) -> i32 {
        let text = s.trim_start();
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let text = text.strip_prefix(['+', '-']).unwrap_or(text);
        let (text, base) = text.strip_prefix("0x").map_or((text, 10), |rest| (rest, 16));
        let digits = text.chars().map_while(|symbol| symbol.to_digit(base));
        digits.fold(0, |value: i32, digit| value.saturating_mul(base as i32).saturating_add(sign * digit as i32))
    }
}
