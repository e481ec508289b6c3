// expect: wrong-answer
// Halves the last index and not the length, so the central pair of an even length stays.

impl Solution {
    pub fn reverse_string(s: &mut Vec<char>) {
        let last = s.len() - 1;
        for index in 0..last / 2 {
            s.swap(index, last - index);
        }
    }
}
