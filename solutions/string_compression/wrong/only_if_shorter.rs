// expect: wrong-answer
// Leaves the list alone when compressing would not shorten it.

impl Solution {
    pub fn compress(chars: &mut Vec<char>) -> i32 {
        let mut short = Vec::new();
        for run in chars.chunk_by(|a, b| a == b) {
            short.push(run[0]);
            if run.len() > 1 {
                short.extend(run.len().to_string().chars());
            }
        }
        if short.len() < chars.len() {
            *chars = short;
        }
        chars.len() as i32
    }
}
