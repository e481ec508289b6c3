// expect: wrong-answer
// Compares last positions, but stores them in a byte.

impl Solution {
    pub fn is_isomorphic(s: String, t: String) -> bool {
        let (mut in_s, mut in_t) = ([0; 128], [0; 128]);
        for (index, (from, to)) in s.bytes().zip(t.bytes()).enumerate() {
            let (from, to) = (usize::from(from), usize::from(to));
            if in_s[from] != in_t[to] {
                return false;
            }
            (in_s[from], in_t[to]) = ((index + 1) as u8, (index + 1) as u8);
        }
        true
    }
}
