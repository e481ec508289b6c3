// expect: runtime-error
// Assumes that a backspace always has a letter to erase.

fn typed(keys: &str) -> String {
    let mut text = String::new();
    for key in keys.chars() {
        if key == '#' {
            text.pop().unwrap();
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
