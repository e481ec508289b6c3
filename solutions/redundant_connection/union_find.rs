// Join the ends of each edge in order. The first edge whose ends are already connected is the last
// one of the cycle.
// Time O(n log n), space O(n).

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parents: Vec<usize> = (0..=edges.len()).collect();
        for edge in edges {
            let (a, b) = (Self::root(&mut parents, edge[0] as usize), Self::root(&mut parents, edge[1] as usize));
            if a == b {
                return edge;
            }
            parents[a] = b;
        }
        Vec::new()
    }

    fn root(parents: &mut [usize], mut node: usize) -> usize {
        while parents[node] != node {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        node
    }
}
