// Put the vowels on a stack, and refill their places from its top.
// Time O(n), space O(n).

impl Solution {
    pub fn reverse_vowels(s: String) -> String {
        let mut vowels: Vec<char> = s.chars().filter(|&character| is_vowel(character)).collect();
        s.chars().filter_map(|character| if is_vowel(character) { vowels.pop() } else { Some(character) }).collect()
    }
}

fn is_vowel(character: char) -> bool {
    "aeiouAEIOU".contains(character)
}
