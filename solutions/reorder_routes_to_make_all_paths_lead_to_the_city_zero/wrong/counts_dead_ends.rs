// expect: wrong-answer
// Counts the cities with no road out, although a city with one may still lead the wrong way.

impl Solution {
    pub fn min_reorder(n: i32, connections: Vec<Vec<i32>>) -> i32 {
        let mut has_exit = vec![false; n as usize];
        for road in &connections {
            has_exit[road[0] as usize] = true;
        }
        has_exit[1..].iter().filter(|&&exit| !exit).count() as i32
    }
}
