// expect: wrong-answer
// Writes with plain symbols and then mends runs of four, which makes 9 into VIV.

impl Solution {
    pub fn int_to_roman(mut num: i32) -> String {
        let mut numeral = String::new();
        for (value, symbol) in [(1000, 'M'), (500, 'D'), (100, 'C'), (50, 'L'), (10, 'X'), (5, 'V'), (1, 'I')] {
            while num >= value {
                numeral.push(symbol);
                num -= value;
            }
        }
        numeral.replace("IIII", "IV").replace("XXXX", "XL").replace("CCCC", "CD")
    }
}
