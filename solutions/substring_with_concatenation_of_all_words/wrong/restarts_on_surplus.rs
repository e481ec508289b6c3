// expect: wrong-answer
// Empties the window at a piece that is one too many, though the pieces after
// its first copy are still of use.

use std::collections::HashMap;

impl Solution {
    pub fn find_substring(s: String, words: Vec<String>) -> Vec<i32> {
        let width = words[0].len();
        let mut unused: HashMap<&str, i32> = HashMap::new();
        for word in &words {
            *unused.entry(word).or_default() += 1;
        }
        let mut starts = Vec::new();
        for offset in 0..width {
            let mut unused = unused.clone();
            let mut start = offset;
            for end in (offset + width..=s.len()).step_by(width) {
                let piece = &s[end - width..end];
                *unused.entry(piece).or_default() -= 1;
                let surplus = unused[piece] < 0;
                while unused[piece] < 0 || (surplus && start + width < end) {
                    *unused.entry(&s[start..start + width]).or_default() += 1;
                    start += width;
                }
                if end - start == words.len() * width {
                    starts.push(start as i32);
                }
            }
        }
        starts
    }
}
