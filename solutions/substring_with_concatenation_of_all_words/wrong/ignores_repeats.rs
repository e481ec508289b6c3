// expect: wrong-answer
// Treats the words as a set, so none can be used twice.

use std::collections::HashMap;

impl Solution {
    pub fn find_substring(s: String, words: Vec<String>) -> Vec<i32> {
        let width = words[0].len();
        let mut unused: HashMap<&str, i32> = HashMap::new();
        for word in &words {
            unused.insert(word, 1);
        }
        let mut starts = Vec::new();
        for offset in 0..width {
            let mut unused = unused.clone();
            let mut start = offset;
            for end in (offset + width..=s.len()).step_by(width) {
                let piece = &s[end - width..end];
                *unused.entry(piece).or_default() -= 1;
                while unused[piece] < 0 {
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
