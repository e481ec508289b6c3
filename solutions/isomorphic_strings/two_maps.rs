// Each position pairs a character of s with one of t. Record the first partner of each in both
// directions, and fail on any other.
// Time O(n), space O(1), as there are 128 characters.

impl Solution {
    pub fn is_isomorphic(s: String, t: String) -> bool {
        let (mut forward, mut backward) = ([None; 128], [None; 128]);
        s.bytes().zip(t.bytes()).all(|(from, to)| {
            *forward[usize::from(from)].get_or_insert(to) == to
                && *backward[usize::from(to)].get_or_insert(from) == from
        })
    }
}
