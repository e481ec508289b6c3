// expect: runtime-error
// Has no bucket for a word that fills the whole list.

impl Solution {
    pub fn top_k_frequent(mut words: Vec<String>, k: i32) -> Vec<String> {
        words.sort_unstable();
        let mut buckets = vec![Vec::new(); words.len()];
        for run in words.chunk_by(|a, b| a == b) {
            buckets[run.len()].push(run[0].clone());
        }
        buckets.into_iter().rev().flatten().take(k as usize).collect()
    }
}
