// Mistake: The parent table has 1000 slots, though nodes are numbered from one to 1000.
// Breaks on: A graph with 1000 nodes whose last node is joined before the cycle closes.

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let parent: &mut Vec<usize> = &mut (0..1000).collect();
        for e in edges {
            let (mut a, mut b) = (e[0] as usize, e[1] as usize);
            while parent[a] != a {
                a = parent[a];
            }
            while parent[b] != b {
                b = parent[b];
            }
            if a == b {
                return e;
            }
            parent[a] = b;
        }
        vec![]
    }
}
