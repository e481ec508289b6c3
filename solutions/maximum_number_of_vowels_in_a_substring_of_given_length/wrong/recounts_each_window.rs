// expect: time-limit
// Counts every window afresh, which is O(n k).

impl Solution {
    pub fn max_vowels(s: String, k: i32) -> i32 {
        let letters: Vec<char> = s.chars().collect();
        letters
            .windows(k as usize)
            .map(|window| window.iter().filter(|&&letter| "aeiou".contains(letter)).count())
            .max()
            .unwrap() as i32
    }
}
