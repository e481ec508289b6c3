// A cut is allowed where no letter occurs on both sides, and allowed cuts never conflict.
// Time O(n^2), extra space O(1).

impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let letters = |text: &str| text.bytes().fold(0u32, |set, letter| set | (1 << (letter - b'a')));
        let (mut start, mut lengths) = (0, Vec::new());
        for cut in 1..=s.len() {
            if letters(&s[..cut]) & letters(&s[cut..]) == 0 {
                lengths.push((cut - start) as i32);
                start = cut;
            }
        }
        lengths
    }
}
