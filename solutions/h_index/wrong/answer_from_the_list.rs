// expect: wrong-answer
// Tries only the citation counts themselves as answers.

impl Solution {
    pub fn h_index(citations: Vec<i32>) -> i32 {
        citations
            .iter()
            .copied()
            .filter(|&level| citations.iter().filter(|&&count| count >= level).count() >= level as usize)
            .max()
            .unwrap_or(0)
    }
}
