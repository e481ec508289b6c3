// expect: wrong-answer
// After a run of backspaces, skips that many keys, though some of them may be
// backspaces too.

fn typed(mut keys: &str) -> String {
    let mut reversed = String::new();
    while let Some(last) = keys.chars().last() {
        let run = keys.len() - keys.trim_end_matches('#').len();
        if run == 0 {
            reversed.push(last);
        }
        keys = &keys[..keys.len().saturating_sub((2 * run).max(1))];
    }
    reversed
}

impl Solution {
    pub fn backspace_compare(s: String, t: String) -> bool {
        typed(&s) == typed(&t)
    }
}
