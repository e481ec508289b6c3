// expect: wrong-answer
// Wants exactly h papers at the level, although ties may give more.

impl Solution {
    pub fn h_index(citations: Vec<i32>) -> i32 {
        let n = citations.len();
        let mut papers_with = vec![0; n + 1];
        for count in citations {
            papers_with[n.min(count as usize)] += 1;
        }
        let mut papers = 0;
        for level in (1..=n).rev() {
            papers += papers_with[level];
            if papers == level {
                return level as i32;
            }
        }
        0
    }
}
