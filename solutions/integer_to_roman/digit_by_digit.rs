// Spell each decimal digit by one pattern, with the symbols for one, five and ten of its place.
// Time O(1), space O(1).

impl Solution {
    pub fn int_to_roman(num: i32) -> String {
        let mut numeral = "M".repeat(num as usize / 1000);
        for (place, one, five, ten) in [(100, "C", "D", "M"), (10, "X", "L", "C"), (1, "I", "V", "X")] {
            numeral += &match num as usize / place % 10 {
                9 => format!("{one}{ten}"),
                4 => format!("{one}{five}"),
                digit => five.repeat(digit / 5) + &one.repeat(digit % 5),
            };
        }
        numeral
    }
}
