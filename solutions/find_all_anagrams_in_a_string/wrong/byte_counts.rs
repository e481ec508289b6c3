// expect: wrong-answer
// Counts in bytes, so a difference of 256 looks like none.

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let slot = |letter: u8| usize::from(letter - b'a');
        let mut missing = [0u8; 26];
        for letter in p.bytes() {
            missing[slot(letter)] += 1;
        }
        let letters = s.as_bytes();
        let mut starts = Vec::new();
        for (end, &letter) in letters.iter().enumerate() {
            missing[slot(letter)] -= 1;
            if end >= p.len() {
                missing[slot(letters[end - p.len()])] += 1;
            }
            if end + 1 >= p.len() && missing == [0; 26] {
                starts.push((end + 1 - p.len()) as i32);
            }
        }
        starts
    }
}
