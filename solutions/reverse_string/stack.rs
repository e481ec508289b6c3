// A stack gives the characters back last first. This misses the aim of constant memory.
// Time O(n), space O(n).

impl Solution {
    pub fn reverse_string(s: &mut Vec<char>) {
        let mut stack = std::mem::take(s);
        while let Some(character) = stack.pop() {
            s.push(character);
        }
    }
}
