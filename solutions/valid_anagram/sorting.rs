// Anagrams are equal once their letters are sorted.
// Time O(n log n), extra space O(log n).

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        let (mut first, mut second) = (s.into_bytes(), t.into_bytes());
        first.sort_unstable();
        second.sort_unstable();
        first == second
    }
}
