// Merge the pieces at the two ends of each edge. Every piece that is left has one root.
// Time O(nodes + edges * log nodes), space O(nodes).

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut parents: Vec<usize> = (0..n as usize).collect();
        for edge in &edges {
            let (a, b) = (Self::root(&mut parents, edge[0] as usize), Self::root(&mut parents, edge[1] as usize));
            parents[a] = b;
        }
        (0..parents.len()).filter(|&node| parents[node] == node).count() as i32
    }

    fn root(parents: &mut [usize], mut node: usize) -> usize {
        while parents[node] != node {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        node
    }
}
