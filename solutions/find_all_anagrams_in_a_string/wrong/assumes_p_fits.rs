// expect: runtime-error
// Fills a first window without checking that s is long enough.

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let slot = |letter: u8| usize::from(letter - b'a');
        let mut missing = [0; 26];
        for letter in p.bytes() {
            missing[slot(letter)] += 1;
        }
        let letters = s.as_bytes();
        for &letter in &letters[..p.len() - 1] {
            missing[slot(letter)] -= 1;
        }
        let mut starts = Vec::new();
        for (end, &letter) in letters.iter().enumerate().skip(p.len() - 1) {
            missing[slot(letter)] -= 1;
            if end >= p.len() {
                missing[slot(letters[end - p.len()])] += 1;
            }
            if missing == [0; 26] {
                starts.push((end + 1 - p.len()) as i32);
            }
        }
        starts
    }
}
