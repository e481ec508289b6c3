// expect: wrong-answer
// Reverses the whole ranking, and the order of tied words with it.

impl Solution {
    pub fn top_k_frequent(mut words: Vec<String>, k: i32) -> Vec<String> {
        words.sort_unstable();
        let mut buckets = vec![Vec::new(); words.len() + 1];
        for run in words.chunk_by(|a, b| a == b) {
            buckets[run.len()].push(run[0].clone());
        }
        buckets.into_iter().flatten().rev().take(k as usize).collect()
    }
}
