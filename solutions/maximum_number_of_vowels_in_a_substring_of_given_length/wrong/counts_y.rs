// expect: wrong-answer
// Takes y for a vowel.

fn is_vowel(letter: u8) -> bool {
    matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u' | b'y')
}

impl Solution {
    pub fn max_vowels(s: String, k: i32) -> i32 {
        let (letters, length) = (s.as_bytes(), k as usize);
        let (mut vowels, mut most) = (0, 0);
        for (end, &letter) in letters.iter().enumerate() {
            vowels += i32::from(is_vowel(letter));
            if end >= length {
                vowels -= i32::from(is_vowel(letters[end - length]));
            }
            most = most.max(vowels);
        }
        most
    }
}
