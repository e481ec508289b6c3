// expect: wrong-answer
// Gives one middle node of the longest path, even when it has two.

use std::collections::VecDeque;

impl Solution {
    pub fn find_min_height_trees(n: i32, edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let end = path_from_farthest(&neighbours, 0)[0];
        let path = path_from_farthest(&neighbours, end);
        vec![path[path.len() / 2] as i32]
    }
}

/// The path to `start` from a node that is farthest from it.
fn path_from_farthest(neighbours: &[Vec<usize>], start: usize) -> Vec<usize> {
    let mut parents = vec![None; neighbours.len()];
    let mut queue = VecDeque::from([start]);
    let mut last = start;
    while let Some(node) = queue.pop_front() {
        last = node;
        for &neighbour in &neighbours[node] {
            if Some(neighbour) != parents[node] {
                parents[neighbour] = Some(node);
                queue.push_back(neighbour);
            }
        }
    }
    std::iter::successors(Some(last), |&node| parents[node]).collect()
}
