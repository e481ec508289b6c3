// Replay the keys on a stack of letters, and compare the results.
// Time O(n + m), extra space O(n + m).

fn typed(keys: &str) -> String {
    let mut text = String::new();
    for key in keys.chars() {
        if key == '#' {
            text.pop();
        } else {
            text.push(key);
        }
    }
    text
}

impl Solution {
    pub fn backspace_compare(s: String, t: String) -> bool {
        typed(&s) == typed(&t)
    }
}
