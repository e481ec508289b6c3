// Keep the longest window that uses no letter more often than s1 does. If it gets as long as s1,
// it is a rearrangement.
// Time O(n), space O(1).

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let mut spare = [0; 128];
        for letter in s1.bytes() {
            spare[usize::from(letter)] += 1;
        }
        let (text, mut start) = (s2.as_bytes(), 0);
        for (end, &letter) in text.iter().enumerate() {
            spare[usize::from(letter)] -= 1;
            while spare[usize::from(letter)] < 0 {
                spare[usize::from(text[start])] += 1;
                start += 1;
            }
            if end + 1 - start == s1.len() {
                return true;
            }
        }
        false
    }
}
