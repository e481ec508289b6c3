// Start with every city alone, and merge the groups at the two ends of each road. Each group keeps
// one root.
// Time O(n^2) for n cities, extra space O(n).

impl Solution {
    pub fn find_circle_num(is_connected: Vec<Vec<i32>>) -> i32 {
        let mut parents: Vec<usize> = (0..is_connected.len()).collect();
        for (city, row) in is_connected.iter().enumerate() {
            for other in (city + 1..row.len()).filter(|&other| row[other] == 1) {
                let root = find(&mut parents, other);
                parents[root] = find(&mut parents, city);
            }
        }
        (0..parents.len()).filter(|&city| parents[city] == city).count() as i32
    }
}

fn find(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}
