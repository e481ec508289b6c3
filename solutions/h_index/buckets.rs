// Count the papers by citations, with n or more in the top bucket. Go down from n until the papers
// passed are at least as many as the level.
// Time O(n), space O(n).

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
            if papers >= level {
                return level as i32;
            }
        }
        0
    }
}
