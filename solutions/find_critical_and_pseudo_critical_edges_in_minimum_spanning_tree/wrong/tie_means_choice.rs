// expect: wrong-answer
// Calls an edge pseudo-critical if it is not critical and another edge has its weight.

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
            } else if edges.iter().filter(|other| other[2] == edge[2]).count() > 1 {
                pseudo_critical.push(index as i32);
            }
        }
        vec![critical, pseudo_critical]
    }
}
