// From each start, read on until a character repeats, which takes at most 96 steps.
// Time O(n a) for an alphabet of a characters, space O(a).

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let bytes = s.as_bytes();
        let length_from = |start: usize| {
            let mut seen = [false; 128];
            bytes[start..].iter().take_while(|&&byte| !std::mem::replace(&mut seen[usize::from(byte)], true)).count()
        };
        (0..bytes.len()).map(length_from).max().unwrap_or(0) as i32
    }
}
