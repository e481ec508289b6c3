// expect: wrong-answer
// Counts the different parents, although a parent need not be a root.

impl Solution {
    pub fn find_circle_num(is_connected: Vec<Vec<i32>>) -> i32 {
        let mut parents: Vec<usize> = (0..is_connected.len()).collect();
        for (city, row) in is_connected.iter().enumerate() {
            for other in (city + 1..row.len()).filter(|&other| row[other] == 1) {
                let root = find(&mut parents, other);
                parents[root] = find(&mut parents, city);
            }
        }
        parents.sort_unstable();
        parents.dedup();
        parents.len() as i32
    }
}

fn find(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}
