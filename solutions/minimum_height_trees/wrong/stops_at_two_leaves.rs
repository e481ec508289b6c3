// expect: wrong-answer
// Stops when two leaves are left, although a long path may still join them.

impl Solution {
    pub fn find_min_height_trees(n: i32, edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let mut degrees: Vec<usize> = neighbours.iter().map(Vec::len).collect();
        let remaining = degrees.len();
        let mut leaves: Vec<usize> = (0..remaining).filter(|&node| degrees[node] <= 1).collect();
        while leaves.len() > 2 {
            for leaf in std::mem::take(&mut leaves) {
                for &neighbour in &neighbours[leaf] {
                    degrees[neighbour] -= 1;
                    if degrees[neighbour] == 1 {
                        leaves.push(neighbour);
                    }
                }
            }
        }
        leaves.into_iter().map(|node| node as i32).collect()
    }
}
