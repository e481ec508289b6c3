// expect: wrong-answer
// Attaches the node itself rather than its root.

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parents: Vec<usize> = (0..=edges.len()).collect();
        for edge in edges {
            let (a, b) = (Self::root(&mut parents, edge[0] as usize), Self::root(&mut parents, edge[1] as usize));
            if a == b {
                return edge;
            }
            parents[edge[1] as usize] = a;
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
