// expect: time-limit
// Measures the height from every node: O(n^2).

use std::collections::VecDeque;

impl Solution {
    pub fn find_min_height_trees(n: i32, edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let heights: Vec<usize> = (0..n as usize).map(|root| path_from_farthest(&neighbours, root).len()).collect();
        let least = *heights.iter().min().unwrap();
        (0..n).filter(|&root| heights[root as usize] == least).collect()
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
