// expect: time-limit
// Drives from every station in turn.

impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let n = gas.len();
        let works = |&start: &usize| {
            let mut tank = 0;
            (start..start + n).all(|step| {
                tank += gas[step % n] - cost[step % n];
                tank >= 0
            })
        };
        (0..n).find(works).map_or(-1, |start| start as i32)
    }
}
