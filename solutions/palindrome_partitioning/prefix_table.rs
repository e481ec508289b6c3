// List the ways to cut each prefix: those of a shorter prefix, followed by the palindrome that
// makes up the difference.
// Time and space O(n * 2^n).

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut ways: Vec<Vec<Vec<&str>>> = vec![vec![Vec::new()]];
        for end in 1..=s.len() {
            let mut here = Vec::new();
            for (start, earlier) in ways.iter().enumerate() {
                let piece = &s[start..end];
                if piece.chars().rev().eq(piece.chars()) {
                    here.extend(earlier.iter().map(|way| [way.as_slice(), &[piece]].concat()));
                }
            }
            ways.push(here);
        }
        ways[s.len()].iter().map(|way| way.iter().copied().map(String::from).collect()).collect()
    }
}
