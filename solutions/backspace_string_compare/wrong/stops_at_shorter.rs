// expect: wrong-answer
// Stops comparing when either text runs out.

fn survivors(keys: &str) -> impl Iterator<Item = char> {
    let mut backspaces = 0;
    keys.chars().rev().filter(move |&key| {
        if key == '#' {
            backspaces += 1;
            false
        } else if backspaces > 0 {
            backspaces -= 1;
            false
        } else {
            true
        }
    })
}

impl Solution {
    pub fn backspace_compare(s: String, t: String) -> bool {
        survivors(&s).zip(survivors(&t)).all(|(left, right)| left == right)
    }
}
