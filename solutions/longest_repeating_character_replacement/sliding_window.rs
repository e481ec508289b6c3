// The window grows when its commonest letter sets a new record, and otherwise slides along, so its
// final length is the answer.
// Time O(n), space O(1).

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
        (letters.len() - start) as i32
    }
}
