// Sorting turns the counts into lengths of runs, and sorting those puts equal ones side by side.
// Time O(n log n), space O(n).

impl Solution {
    pub fn unique_occurrences(mut arr: Vec<i32>) -> bool {
        arr.sort_unstable();
        let mut counts: Vec<usize> = arr.chunk_by(|a, b| a == b).map(<[i32]>::len).collect();
        counts.sort_unstable();
        counts.windows(2).all(|pair| pair[0] != pair[1])
    }
}
