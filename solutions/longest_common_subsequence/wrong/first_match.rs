// expect: wrong-answer
// Pairs each letter with its first match in what is left of the other text.

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let (mut rest, mut length) = (text1.as_str(), 0);
        for letter in text2.chars() {
            if let Some(place) = rest.find(letter) {
                rest = &rest[place + 1..];
                length += 1;
            }
        }
        length
    }
}
