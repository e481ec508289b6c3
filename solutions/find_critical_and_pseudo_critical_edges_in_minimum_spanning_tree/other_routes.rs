// Build no tree. An edge is critical if no other route between its ends keeps within its weight,
// and useless if some route uses only lighter edges.
// Time O(m^2) for m edges, extra space O(m).

impl Solution {
    pub fn find_critical_and_pseudo_critical_edges(n: i32, edges: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut neighbours = vec![Vec::new(); n as usize];
        for (index, edge) in edges.iter().enumerate() {
            neighbours[edge[0] as usize].push((edge[1] as usize, index));
            neighbours[edge[1] as usize].push((edge[0] as usize, index));
        }
        let has_detour = |index: usize, heaviest: i32| {
            let mut seen = vec![false; n as usize];
            let mut stack = vec![edges[index][0] as usize];
            while let Some(node) = stack.pop() {
                for &(next, other) in &neighbours[node] {
                    if other != index && edges[other][2] <= heaviest && !seen[next] {
                        seen[next] = true;
                        stack.push(next);
                    }
                }
            }
            seen[edges[index][1] as usize]
        };
        let (mut critical, mut pseudo_critical) = (Vec::new(), Vec::new());
        for (index, edge) in edges.iter().enumerate() {
            if !has_detour(index, edge[2]) {
                critical.push(index as i32);
            } else if !has_detour(index, edge[2] - 1) {
                pseudo_critical.push(index as i32);
            }
        }
        vec![critical, pseudo_critical]
    }
}
