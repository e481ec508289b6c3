// Remove leaves until only the cycle is left, and take the last edge with both ends on it.
// Time O(n), space O(n).

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut neighbours = vec![Vec::new(); edges.len() + 1];
        for edge in &edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let mut degrees: Vec<usize> = neighbours.iter().map(Vec::len).collect();
        let mut leaves: Vec<usize> = (0..degrees.len()).filter(|&node| degrees[node] == 1).collect();
        while let Some(leaf) = leaves.pop() {
            for &next in &neighbours[leaf] {
                degrees[next] -= 1;
                if degrees[next] == 1 {
                    leaves.push(next);
                }
            }
        }
        edges.into_iter().rfind(|edge| edge.iter().all(|&node| degrees[node as usize] == 2)).unwrap_or_default()
    }
}
