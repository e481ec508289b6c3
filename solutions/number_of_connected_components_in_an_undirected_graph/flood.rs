// Start a search from every node that no earlier search reached, and count the searches.
// Time and space O(nodes + edges).

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let mut seen = vec![false; n as usize];
        let mut components = 0;
        for start in 0..seen.len() {
            if seen[start] {
                continue;
            }
            components += 1;
            seen[start] = true;
            let mut pending = vec![start];
            while let Some(node) = pending.pop() {
                for &next in &neighbours[node] {
                    if !seen[next] {
                        seen[next] = true;
                        pending.push(next);
                    }
                }
            }
        }
        components
    }
}
