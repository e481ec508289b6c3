// Keep, for each letter, how many more p has than a window of its length. A
// step changes two counts, and the window is an anagram when all are zero.
// Time O(n + m), extra space O(1) besides the answer.

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let slot = |letter: u8| usize::from(letter - b'a');
        let mut missing = [0; 26];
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
            if missing == [0; 26] {
                starts.push((end + 1 - p.len()) as i32);
            }
        }
        starts
    }
}
