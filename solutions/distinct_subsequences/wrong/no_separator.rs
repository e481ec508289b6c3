// expect: wrong-answer
// Remembers each count under a key of the two positions as text. Nothing
// separates them, so (121, 1) and (12, 11) share one count.

use std::collections::HashMap;

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        count(s.as_bytes(), t.as_bytes(), (0, 0), &mut HashMap::new())
    }
}

fn count(s: &[u8], t: &[u8], (i, j): (usize, usize), known: &mut HashMap<String, i32>) -> i32 {
    if j == t.len() {
        return 1;
    }
    if s.len() - i < t.len() - j {
        return 0;
    }
    let key = format!("{i}{j}");
    if let Some(&ways) = known.get(&key) {
        return ways;
    }
    let mut ways = count(s, t, (i + 1, j), known);
    if s[i] == t[j] {
        ways += count(s, t, (i + 1, j + 1), known);
    }
    known.insert(key, ways);
    ways
}
