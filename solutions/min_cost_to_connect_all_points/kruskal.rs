// Kruskal's algorithm: go through all pairs from the cheapest up, and lay a cable wherever it
// joins two separate groups.
// Time O(n^2 log n), space O(n^2).

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut cables = Vec::new();
        for (a, first) in points.iter().enumerate() {
            for (b, second) in points[..a].iter().enumerate() {
                cables.push(((first[0] - second[0]).abs() + (first[1] - second[1]).abs(), a, b));
            }
        }
        cables.sort_unstable_by_key(|&(cost, _, _)| cost);
        let mut parents: Vec<usize> = (0..points.len()).collect();
        let mut total = 0;
        for (cost, a, b) in cables {
            let (a, b) = (Self::root(&mut parents, a), Self::root(&mut parents, b));
            if a != b {
                parents[a] = b;
                total += cost;
            }
        }
        total
    }

    fn root(parents: &mut [usize], mut node: usize) -> usize {
        while parents[node] != node {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        node
    }
}
