// Write the short form of each run to a new list, which then replaces the old. This misses the aim
// of constant memory.
// Time O(n), space O(n).

impl Solution {
    pub fn compress(chars: &mut Vec<char>) -> i32 {
        let mut short = Vec::new();
        for run in chars.chunk_by(|a, b| a == b) {
            short.push(run[0]);
            if run.len() > 1 {
                short.extend(run.len().to_string().chars());
            }
        }
        *chars = short;
        chars.len() as i32
    }
}
