// Mistake: The last position of each letter is stored in a byte.
// Breaks on: A string longer than 256 letters.

impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let mut last = [0u8; 26];
        for (i, b) in s.bytes().enumerate() {
            last[(b - b'a') as usize] = i as u8;
        }
        let (mut start, mut end) = (0, 0);
        let mut sizes = vec![];
        for (i, b) in s.bytes().enumerate() {
            end = end.max(last[(b - b'a') as usize] as usize);
            if i == end {
                sizes.push((i + 1 - start) as i32);
                start = i + 1;
            }
        }
        sizes
    }
}
