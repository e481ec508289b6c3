// expect: wrong-answer
// Compares only the first and last letter of a piece.

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        Self::cut(&s, &mut Vec::new(), &mut found);
        found
    }

    fn cut(rest: &str, pieces: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
        if rest.is_empty() {
            found.push(pieces.clone());
        }
        for length in 1..=rest.len() {
            let (piece, after) = rest.split_at(length);
            if piece.bytes().next() == piece.bytes().last() {
                pieces.push(piece.to_string());
                Self::cut(after, pieces, found);
                pieces.pop();
            }
        }
    }
}
