// Skip equal first letters, and otherwise try all three edits. Remember the result for each pair
// of remaining lengths.
// Time O(m * n), space O(m * n).

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut known = vec![vec![None; word2.len() + 1]; word1.len() + 1];
        Self::distance(word1.as_bytes(), word2.as_bytes(), &mut known)
    }

    fn distance(from: &[u8], to: &[u8], known: &mut [Vec<Option<i32>>]) -> i32 {
        if from.is_empty() || to.is_empty() {
            return (from.len() + to.len()) as i32;
        }
        if let Some(edits) = known[from.len()][to.len()] {
            return edits;
        }
        let paired = Self::distance(&from[1..], &to[1..], known);
        let edits = if from[0] == to[0] {
            paired
        } else {
            1 + paired.min(Self::distance(&from[1..], to, known)).min(Self::distance(from, &to[1..], known))
        };
        known[from.len()][to.len()] = Some(edits);
        edits
    }
}
