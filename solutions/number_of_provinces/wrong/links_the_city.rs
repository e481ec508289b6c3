// expect: wrong-answer
// Moves one city to the other group, and leaves the rest of its own group behind.

impl Solution {
    pub fn find_circle_num(is_connected: Vec<Vec<i32>>) -> i32 {
        let mut parents: Vec<usize> = (0..is_connected.len()).collect();
        for (city, row) in is_connected.iter().enumerate() {
            for other in (city + 1..row.len()).filter(|&other| row[other] == 1) {
                parents[other] = find(&mut parents, city);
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
