// expect: wrong-answer
// Leaves CD out of the table.

impl Solution {
    pub fn int_to_roman(mut num: i32) -> String {
        let symbols = [
            (1000, "M"),
            (900, "CM"),
            (500, "D"),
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
