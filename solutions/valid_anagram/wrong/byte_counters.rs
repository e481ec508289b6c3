// expect: wrong-answer
// Counts in bytes, which wrap round at 256.

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        let mut surplus = [std::num::Wrapping(0u8); 26];
        for letter in s.bytes() {
            surplus[usize::from(letter - b'a')] += 1;
        }
        for letter in t.bytes() {
            surplus[usize::from(letter - b'a')] -= 1;
        }
        surplus.iter().all(|&count| count.0 == 0)
    }
}
