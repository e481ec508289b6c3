// expect: wrong-answer
// Takes the city with the lower number to be nearer to city 0.

impl Solution {
    pub fn min_reorder(_n: i32, connections: Vec<Vec<i32>>) -> i32 {
        connections.iter().filter(|road| road[0] < road[1]).count() as i32
    }
}
