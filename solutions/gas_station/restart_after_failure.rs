// Running dry rules out every station since the start, so start again at the next one. The last
// start works if there is enough fuel in all.
// Time O(n), space O(1).

impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank, mut total) = (0, 0, 0);
        for station in 0..gas.len() {
            let gain = gas[station] - cost[station];
            total += gain;
            tank += gain;
            if tank < 0 {
                (start, tank) = (station + 1, 0);
            }
        }
        if total < 0 { -1 } else { start as i32 }
    }
}
