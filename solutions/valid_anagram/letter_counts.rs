// Add 1 for each letter of s and take 1 off for each of t; anagrams leave every count at 0.
// Time O(n), space O(1).

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        let mut surplus = [0; 26];
        for letter in s.bytes() {
            surplus[usize::from(letter - b'a')] += 1;
        }
        for letter in t.bytes() {
            surplus[usize::from(letter - b'a')] -= 1;
        }
        surplus.iter().all(|&count| count == 0)
    }
}
