// expect: wrong-answer
// Starts below n, and so misses the case in which every paper counts.

impl Solution {
    pub fn h_index(citations: Vec<i32>) -> i32 {
        let n = citations.len();
        let mut papers_with = vec![0; n + 1];
        for count in citations {
            papers_with[n.min(count as usize)] += 1;
        }
        let mut papers = papers_with[n];
        for level in (1..n).rev() {
            papers += papers_with[level];
            if papers >= level {
                return level as i32;
            }
        }
        0
    }
}
