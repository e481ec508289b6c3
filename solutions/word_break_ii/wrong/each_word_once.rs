// expect: wrong-answer
// Does not let a sentence use a word twice.

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> Vec<String> {
        let mut ends: Vec<Vec<usize>> = vec![Vec::new(); s.len()];
        for start in (0..s.len()).rev() {
            for word in word_dict.iter().filter(|word| s[start..].starts_with(word.as_str())) {
                let end = start + word.len();
                if end == s.len() || !ends[end].is_empty() {
                    ends[start].push(end);
                }
            }
        }
        let mut sentences = Vec::new();
        walk(&s, 0, &ends, &mut Vec::new(), &mut sentences);
        sentences
    }
}

fn walk<'a>(text: &'a str, start: usize, ends: &[Vec<usize>], words: &mut Vec<&'a str>, sentences: &mut Vec<String>) {
    if start == text.len() {
        sentences.push(words.join(" "));
        return;
    }
    for &end in &ends[start] {
        if words.contains(&&text[start..end]) {
            continue;
        }
        words.push(&text[start..end]);
        walk(text, end, ends, words, sentences);
        words.pop();
    }
}
