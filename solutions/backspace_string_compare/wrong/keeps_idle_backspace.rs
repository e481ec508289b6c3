// expect: wrong-answer
// Types a backspace as a character when there is nothing to erase.

fn typed(keys: &str) -> String {
    let mut text = String::new();
    for key in keys.chars() {
        if key == '#' && !text.is_empty() {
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
