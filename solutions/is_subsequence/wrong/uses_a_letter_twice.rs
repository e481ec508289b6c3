// expect: wrong-answer
// Searches on from the matched position, and not from the one after it.

impl Solution {
    pub fn is_subsequence(s: String, t: String) -> bool {
        let mut positions = vec![Vec::new(); 26];
        for (position, letter) in t.bytes().enumerate() {
            positions[usize::from(letter - b'a')].push(position);
        }
        let mut start = 0;
        for letter in s.bytes() {
            let places = &positions[usize::from(letter - b'a')];
            match places.get(places.partition_point(|&place| place < start)) {
                Some(place) => start = *place,
                None => return false,
            }
        }
        true
    }
}
