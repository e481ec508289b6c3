// Sort the words, so that each run of equal ones can go into the bucket for its length. Every
// bucket fills in dictionary order; read them from the highest count down.
// Time O(n log n), space O(n).

impl Solution {
    pub fn top_k_frequent(mut words: Vec<String>, k: i32) -> Vec<String> {
        words.sort_unstable();
        let mut buckets = vec![Vec::new(); words.len() + 1];
        for run in words.chunk_by(|a, b| a == b) {
            buckets[run.len()].push(run[0].clone());
        }
        buckets.into_iter().rev().flatten().take(k as usize).collect()
    }
}
