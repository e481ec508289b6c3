// expect: wrong-answer
// Takes two nodes to be connected as soon as both have appeared.

use std::collections::HashSet;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut seen = HashSet::new();
        edges.into_iter().find(|edge| !seen.insert(edge[0]) & !seen.insert(edge[1])).unwrap_or_default()
    }
}
