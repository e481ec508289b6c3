// expect: wrong-answer
// Compares last positions, with 0 both for the first position and for none.

impl Solution {
    pub fn is_isomorphic(s: String, t: String) -> bool {
        let (mut in_s, mut in_t) = ([0; 128], [0; 128]);
        for (index, (from, to)) in s.bytes().zip(t.bytes()).enumerate() {
            let (from, to) = (usize::from(from), usize::from(to));
            if in_s[from] != in_t[to] {
                return false;
            }
            (in_s[from], in_t[to]) = (index, index);
        }
        true
    }
}
