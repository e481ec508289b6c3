// List the positions of each letter in t, and find the next usable one by binary search. The lists
// could serve any number of strings s.
// Time O(n + m log n) for n letters of t and m of s, extra space O(n).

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
                Some(place) => start = place + 1,
                None => return false,
            }
        }
        true
    }
}
