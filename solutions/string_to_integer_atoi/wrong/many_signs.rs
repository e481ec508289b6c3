// expect: wrong-answer
// Skips a whole run of signs.

impl Solution {
    pub fn my_atoi(s: String) -> i32 {
        let text = s.trim_start_matches(' ');
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let digits = text.trim_start_matches(['+', '-']);
        let mut value: i32 = 0;
        for digit in digits.chars().map_while(|character| character.to_digit(10)) {
            match value.checked_mul(10).and_then(|shifted| shifted.checked_add(sign * digit as i32)) {
                Some(longer) => value = longer,
                None => return if sign < 0 { i32::MIN } else { i32::MAX },
            }
        }
        value
    }
}
