// expect: wrong-answer
// Gives a graph in pieces the weight 10,000, which a real tree can exceed.

impl Solution {
    pub fn find_critical_and_pseudo_critical_edges(n: i32, edges: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut order: Vec<usize> = (0..edges.len()).collect();
        order.sort_by_key(|&index| edges[index][2]);
        let best = tree_weight(n, order.iter().map(|&index| &edges[index]));
        let (mut critical, mut pseudo_critical) = (Vec::new(), Vec::new());
        for (index, edge) in edges.iter().enumerate() {
            let others = order.iter().filter(|&&other| other != index).map(|&other| &edges[other]);
            if tree_weight(n, others.clone()) > best {
                critical.push(index as i32);
            } else if tree_weight(n, std::iter::once(edge).chain(others)) == best {
                pseudo_critical.push(index as i32);
            }
        }
        vec![critical, pseudo_critical]
    }
}

fn tree_weight<'a>(n: i32, edges: impl Iterator<Item = &'a Vec<i32>>) -> i32 {
    let mut parents: Vec<usize> = (0..n as usize).collect();
    let (mut weight, mut pieces) = (0, n);
    for edge in edges {
        let first = find(&mut parents, edge[0] as usize);
        let second = find(&mut parents, edge[1] as usize);
        if first != second {
            parents[first] = second;
            weight += edge[2];
            pieces -= 1;
        }
    }
    if pieces == 1 { weight } else { 10_000 }
}

fn find(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}
