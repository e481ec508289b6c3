// expect: wrong-answer
// Never lets starred units match the empty end of the text.

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let (text, pattern) = (s.as_bytes(), p.as_bytes());
        let mut matches = vec![vec![false; pattern.len() + 1]; text.len() + 1];
        matches[text.len()][pattern.len()] = true;
        for i in (0..text.len()).rev() {
            for j in (0..pattern.len()).rev() {
                let fits = i < text.len() && (pattern[j] == b'.' || pattern[j] == text[i]);
                matches[i][j] = if pattern.get(j + 1) == Some(&b'*') {
                    matches[i][j + 2] || (fits && matches[i + 1][j])
                } else {
                    fits && matches[i + 1][j + 1]
                };
            }
        }
        matches[0][0]
    }
}
