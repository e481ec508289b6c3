// Count the six subtractive pairs as symbols. They come in falling order, so strip each from the
// front for as long as it is there.
// Time O(n), space O(1).

impl Solution {
    pub fn roman_to_int(s: String) -> i32 {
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
        let (mut rest, mut total) = (s.as_str(), 0);
        for (value, symbol) in symbols {
            while let Some(shorter) = rest.strip_prefix(symbol) {
                total += value;
                rest = shorter;
            }
        }
        total
    }
}
