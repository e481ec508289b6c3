// Grow the window until no letter is missing, then shrink it from the left while that stays true.
// Time O(n), space O(1).

impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        let bytes = s.as_bytes();
        let mut needed = [0; 128];
        for letter in t.bytes() {
            needed[usize::from(letter)] += 1;
        }
        let (mut missing, mut start) = (t.len(), 0);
        let mut best = "";
        for (end, &letter) in bytes.iter().enumerate() {
            if needed[usize::from(letter)] > 0 {
                missing -= 1;
            }
            needed[usize::from(letter)] -= 1;
            while missing == 0 {
                if best.is_empty() || end + 1 - start < best.len() {
                    best = &s[start..=end];
                }
                let dropped = usize::from(bytes[start]);
                needed[dropped] += 1;
                if needed[dropped] > 0 {
                    missing += 1;
                }
                start += 1;
            }
        }
        best.to_string()
    }
}
