// expect: wrong-answer
// Follows an edge only from its first node.

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        if edges.len() + 1 != n as usize {
            return false;
        }
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            neighbours[a].push(b);
        }
        let mut seen = vec![false; n as usize];
        seen[0] = true;
        let mut pending = vec![0];
        while let Some(node) = pending.pop() {
            for &next in &neighbours[node] {
                if !seen[next] {
                    seen[next] = true;
                    pending.push(next);
                }
            }
        }
        !seen.contains(&false)
    }
}
