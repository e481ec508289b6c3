// expect: wrong-answer
// Ends each piece at the last copy of its first letter.

impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let mut last = [0; 26];
        for (index, letter) in s.bytes().enumerate() {
            last[usize::from(letter - b'a')] = index;
        }
        let (mut start, mut end, mut lengths) = (0, 0, Vec::new());
        for (index, letter) in s.bytes().enumerate() {
            if index == start {
                end = last[usize::from(letter - b'a')];
            }
            if index == end {
                lengths.push((end + 1 - start) as i32);
                start = end + 1;
            }
        }
        lengths
    }
}
