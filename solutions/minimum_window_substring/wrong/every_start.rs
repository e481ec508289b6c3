// expect: time-limit
// Builds a window afresh from every start.

impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        let mut wanted = [0; 128];
        for letter in t.bytes() {
            wanted[usize::from(letter)] += 1;
        }
        let mut best = "";
        for start in 0..s.len() {
            let (mut needed, mut missing) = (wanted, t.len());
            for (length, letter) in s[start..].bytes().enumerate() {
                if needed[usize::from(letter)] > 0 {
                    missing -= 1;
                }
                needed[usize::from(letter)] -= 1;
                if missing == 0 {
                    if best.is_empty() || length + 1 < best.len() {
                        best = &s[start..=start + length];
                    }
                    break;
                }
            }
        }
        best.to_string()
    }
}
