// expect: time-limit
// Counts vowels from the end anew for every vowel, which is O(n^2).

impl Solution {
    pub fn reverse_vowels(s: String) -> String {
        let mut answer = String::new();
        let mut seen = 0;
        for character in s.chars() {
            if is_vowel(character) {
                answer.extend(s.chars().rev().filter(|&other| is_vowel(other)).nth(seen));
                seen += 1;
            } else {
                answer.push(character);
            }
        }
        answer
    }
}

fn is_vowel(character: char) -> bool {
    "aeiouAEIOU".contains(character)
}
