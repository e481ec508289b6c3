// expect: wrong-answer
// Compares the letters of a stretch with those of the words, and ignores how
// they are grouped.

impl Solution {
    pub fn find_substring(s: String, words: Vec<String>) -> Vec<i32> {
        let mut wanted = [0; 26];
        for letter in words.concat().bytes() {
            wanted[usize::from(letter - b'a')] += 1;
        }
        let (length, letters) = (words.len() * words[0].len(), s.as_bytes());
        let mut starts = Vec::new();
        for (end, letter) in letters.iter().enumerate() {
            wanted[usize::from(letter - b'a')] -= 1;
            if end >= length {
                wanted[usize::from(letters[end - length] - b'a')] += 1;
            }
            if wanted == [0; 26] {
                let start = end + 1 - length;
                if words.iter().any(|word| s[start..].starts_with(word)) {
                    starts.push(start as i32);
                }
            }
        }
        starts
    }
}
