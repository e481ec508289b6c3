// expect: wrong-answer
// Goes one step past the middle, which swaps the central pair of an even length back again.

impl Solution {
    pub fn reverse_string(s: &mut Vec<char>) {
        let n = s.len();
        for index in 0..=n / 2 {
            s.swap(index, n - 1 - index);
        }
    }
}
