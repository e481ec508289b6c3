// expect: wrong-answer
// Only counts the edges.

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        edges.len() + 1 == n as usize
    }
}
