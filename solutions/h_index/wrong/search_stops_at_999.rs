// expect: wrong-answer
// Tries the levels below 1,000, but not 1,000 itself.

impl Solution {
    pub fn h_index(citations: Vec<i32>) -> i32 {
        (0..1000)
            .rfind(|&level| citations.iter().filter(|&&count| count >= level).count() >= level as usize)
            .unwrap_or(0)
    }
}
