// Count the six subtractive pairs as symbols, and always write the greatest symbol that fits.
// Time O(1), space O(1), as a numeral has at most 15 letters.

impl Solution {
    pub fn int_to_roman(mut num: i32) -> String {
        let symbols = [
            (1000, "M"),
            (900, "CM"),
            (500, "D"),
            (400, "CD"),
            (100, "C"),
            (90, "XC"),
            (50, "L"),
            (40, "XL"),
            (10, "X"),
            (9, "IX"),
            (5, "V"),
            (4, "IV"),
            (1, "I"),
        ];
        let mut numeral = String::new();
        for (value, symbol) in symbols {
            while num >= value {
                numeral.push_str(symbol);
                num -= value;
            }
        }
        numeral
    }
}
