// Read from the end, where a count of unused backspaces tells whether a letter
// survives. Compare the survivors as they come.
// Time O(n + m), extra space O(1).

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
        survivors(&s).eq(survivors(&t))
    }
}
