// expect: wrong-answer
// Ignores how often a letter occurs in t.

use std::collections::VecDeque;

impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        let mut needed = [0; 128];
        for letter in t.bytes() {
            needed[usize::from(letter)] = 1;
        }
        let letters: Vec<usize> = (0..128).filter(|&letter| needed[letter] > 0).collect();
        let mut recent = vec![VecDeque::new(); 128];
        let window_to = |(end, letter): (usize, u8)| {
            let letter = usize::from(letter);
            recent[letter].push_back(end);
            if recent[letter].len() > needed[letter] {
                recent[letter].pop_front();
            }
            let start = letters.iter().try_fold(end, |start, &letter| {
                (recent[letter].len() == needed[letter]).then(|| start.min(recent[letter][0]))
            })?;
            Some(&s[start..=end])
        };
        s.bytes().enumerate().filter_map(window_to).min_by_key(|window| window.len()).unwrap_or("").to_string()
    }
}
