// expect: wrong-answer
// Spends all k changes even when the string is too short for them.

impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let letters = s.as_bytes();
        let mut counts = [0; 26];
        let (mut start, mut record) = (0, 0);
        for (end, &letter) in letters.iter().enumerate() {
            let count = &mut counts[usize::from(letter - b'A')];
            *count += 1;
            record = record.max(*count);
            if end + 1 - start > record + k as usize {
                counts[usize::from(letters[start] - b'A')] -= 1;
                start += 1;
            }
        }
        record as i32 + k
    }
}
