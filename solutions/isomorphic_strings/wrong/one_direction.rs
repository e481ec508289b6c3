// expect: wrong-answer
// Lets two characters share a replacement.

impl Solution {
    pub fn is_isomorphic(s: String, t: String) -> bool {
        let mut forward = [None; 128];
        s.bytes().zip(t.bytes()).all(|(from, to)| *forward[usize::from(from)].get_or_insert(to) == to)
    }
}
