// expect: wrong-answer
// Subtracts 1 only at the start, which fails on a Z before the last place.

impl Solution {
    pub fn convert_to_title(column_number: i32) -> String {
        let mut rest = column_number - 1;
        let mut letters = vec![char::from(b'A' + (rest % 26) as u8)];
        rest /= 26;
        while rest > 0 {
            letters.push(char::from(b'A' + (rest % 26) as u8 - 1));
            rest /= 26;
        }
        letters.into_iter().rev().collect()
    }
}
