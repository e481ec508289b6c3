// expect: wrong-answer
// Assumes that every edge joins two different pieces.

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        (n - edges.len() as i32).max(1)
    }
}
