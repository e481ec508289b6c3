// Join the ends of each edge. An edge inside one piece closes a cycle; without one, n - 1 edges
// leave a single piece.
// Time O(n log n), space O(n).

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut parents: Vec<usize> = (0..n as usize).collect();
        for edge in &edges {
            let (a, b) = (Self::root(&mut parents, edge[0] as usize), Self::root(&mut parents, edge[1] as usize));
            if a == b {
                return false;
            }
            parents[a] = b;
        }
        edges.len() + 1 == parents.len()
    }

    fn root(parents: &mut [usize], mut node: usize) -> usize {
        while parents[node] != node {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        node
    }
}
