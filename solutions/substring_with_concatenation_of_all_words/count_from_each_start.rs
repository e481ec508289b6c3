// Number the different words, and note which one begins at each index of s.
// From every start, tick off one word after another in a copy of the counts.
// Time O((n + m) w + n m) for m words of w letters, extra space O(n + m).

use std::collections::HashMap;

impl Solution {
    pub fn find_substring(s: String, words: Vec<String>) -> Vec<i32> {
        let width = words[0].len();
        let Some(last_start) = s.len().checked_sub(words.len() * width) else { return Vec::new() };
        let mut numbers = HashMap::new();
        let mut counts = Vec::new();
        for word in &words {
            let number = *numbers.entry(word.as_bytes()).or_insert_with(|| {
                counts.push(0);
                counts.len() - 1
            });
            counts[number] += 1;
        }
        let word_at: Vec<_> = s.as_bytes().windows(width).map(|piece| numbers.get(piece).copied()).collect();
        let is_chain = |start: usize| {
            let mut unused = counts.clone();
            (0..words.len()).all(|index| {
                word_at[start + index * width].is_some_and(|number| {
                    unused[number] -= 1;
                    unused[number] >= 0
                })
            })
        };
        (0..=last_start).filter(|&start| is_chain(start)).map(|start| start as i32).collect()
    }
}
