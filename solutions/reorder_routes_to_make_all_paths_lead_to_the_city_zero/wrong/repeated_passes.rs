// expect: time-limit
// Goes through all the roads until every city is reached. A long path needs O(n) passes.

impl Solution {
    pub fn min_reorder(n: i32, connections: Vec<Vec<i32>>) -> i32 {
        let mut reached = vec![false; n as usize];
        reached[0] = true;
        let mut reversals = 0;
        while reached.contains(&false) {
            for road in &connections {
                let (from, to) = (road[0] as usize, road[1] as usize);
                if reached[from] != reached[to] {
                    reversals += i32::from(reached[from]);
                    reached[from] = true;
                    reached[to] = true;
                }
            }
        }
        reversals
    }
}
